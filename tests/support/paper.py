"""A plan as its file holds it, and the paper check on that."""

import json

from quiltgen.papercheck.check import check_plan


def written(plan):
    return json.loads(json.dumps(plan.steps_json()))


def exported_patches(quilt):
    return [(patch["fabric"], patch["polygon"]) for patch in quilt.to_json()["patches"] if patch["kind"] == "patch"]


def sew_on_paper(data, quilt):
    check_plan(data, exported_patches(quilt), quilt.size.seam.mm, quilt.size.system.step)
