"""A design as the page draws it: shapes, colors and the verdict."""

from quiltgen.design.editing import frame_parts
from quiltgen.formats.toml_writer import write_pattern
from quiltgen.games.race.board import Seat
from quiltgen.games.record import Json
from quiltgen.games.sight import COLOR_BLINDNESS, as_seen
from quiltgen.games.verdict import judge
from quiltgen.model.blocks import Placement
from quiltgen.model.cells import KINDS, kind_of
from quiltgen.model.colors import Fabric
from quiltgen.model.patches import patches_of
from quiltgen.model.quilt import Quilt
from quiltgen.model.shapes import to_json
from quiltgen.model.words import listing


def design_view(quilt: Quilt) -> Json:
    pattern, size = quilt.pattern, quilt.size
    verdict = judge(quilt, pattern.games)
    board, cells = verdict.recognizable.board, {cell: n for n, cell in enumerate(pattern.cell_counts)}
    return {
        "pattern": write_pattern(pattern),
        "name": pattern.name,
        "notes": pattern.source.notes,
        "size": {
            "label": size.label,
            "typed": size.tag,
            "cell": size.system.show(size.cell),
            "seam": str(size.seam),
            "notes": size.notes,
        },
        "geometry": {"width": size.width, "height": size.height, "cell": size.cell, "margin": size.margin},
        "kinds": {sign: _kind(quilt, sign) for sign in KINDS},
        "cells": [_cell(cell) for cell in cells],
        "grid": [[cells[cell] for cell in row] for row in pattern.grid],
        "surround": [{"fabric": patch.fabric.name, "points": to_json(patch.points)} for patch in quilt.surround],
        "frame": {part: fabric.name for part, fabric in frame_parts(pattern).items()},
        "fabrics": [_fabric(quilt, Fabric(color, light)) for color in pattern.colors for light in (False, True)],
        "games": {game.value: report.ok for game, report in verdict.reports.items()},
        "findings": [finding.to_json(pattern.source) for finding in verdict.findings],
        "marks": {spot.name: mark for spot, mark in verdict.marks.items()},
        "seats": [_seat(seat) for seat in board.seats] if board else [],
        "tracks": [
            {"color": track.color, "spots": to_json(tuple(patch.middle for patch in track.patches))}
            for track in verdict.recognizable.tracks
        ],
    }


def _kind(quilt: Quilt, sign: str) -> Json:
    slots = KINDS[sign].block.slots
    pieces = patches_of(KINDS[sign].of(*slots), quilt.size.cell, quilt.size.cell, quilt.size.system.step)
    return {
        "label": KINDS[sign].label,
        "pieces": [{"slot": slots.index(p.fabric), "points": to_json(p.points)} for p in pieces],
    }


def _cell(cell: Placement) -> Json:
    label = f"{listing(fabric.label for fabric in cell.fabrics)}, {kind_of(cell).label}"
    return {"kind": kind_of(cell).sign, "fabrics": [fabric.name for fabric in cell.fabrics], "label": label}


def _fabric(quilt: Quilt, fabric: Fabric) -> Json:
    shade = quilt.pattern.shade(fabric)
    return {
        "name": fabric.name,
        "label": fabric.label,
        "color": fabric.color,
        "light": fabric.light,
        "real_name": quilt.pattern.real_name(fabric),
        "shades": {"normal": shade, **{vision: as_seen(shade, vision) for vision in COLOR_BLINDNESS}},
    }


def _seat(seat: Seat) -> Json:
    return {
        "color": seat.color,
        "place": seat.field.label,
        "barred": [spot.name for spot in seat.bits.spots(seat.barred)],
    }
