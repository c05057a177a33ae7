"""Each catalog is complete, and the real pages in its language hold no English and no text without room."""

import json
import re
from functools import cache
from string import Formatter

import polib
import pytest
from support.boards import CLASSIC, plain_quilt, quilt_of
from support.pdfs import text_of
from support.shared import document
from support.shipped_booklets import SHIPPED
from support.sweeps import sample
from support.text_fit import faults, spilled_words
from update_catalogs import TRANSLATED, marked_in, source_entries

import quiltgen
from quiltgen.api.studio.downloads import download
from quiltgen.drawing.model import Drawing, Style, Text, box
from quiltgen.drawing.render import render
from quiltgen.formats.catalogs import catalog_path
from quiltgen.model.json_object import JsonObject

UPDATE = "Run `python tools/update_catalogs.py`, and translate the entries at the end of the catalog."
IN_ANY_LANGUAGE = {"cm", "mm", "yd", "letter"}
FUSED_TULIPS = """
name = "Tulip"
block = "10in"
across = 2
down = 2
applique_method = "fusible"
layout = "tulip"
blocks.tulip = { from = "tulip", colors = ["red", "pink", "green", "cream"] }
[colors]
red = { main = "#c8353f" }
pink = { main = "#f0a3a0" }
green = { main = "#4c8548" }
cream = { main = "#f7f1e1" }
"""
DOCUMENTS = {
    **{f"booklet {name}": (quiltgen.booklet, name, {}) for name in ["classic", "sampler", *sample(SHIPPED, 3)]},
    **{f"kit {name}": (quiltgen.play_kit, name, {}) for name in ("classic", "checkers", "morris", "tic-tac-toe")},
    "booklet by hand": (quiltgen.booklet, "table-runner", {"method": "hand"}),
    "booklet in sizes": (quiltgen.booklet, "baby-hearts", {"method": "machine", "exact": True, "sizes": "crib,full"}),
    "booklet over papers": (quiltgen.booklet, "flower-garden", {"method": "english-paper"}),
    "papers": (quiltgen.templates, "flower-garden", {"method": "english-paper"}),
    "booklet of fused shapes": (quiltgen.booklet, FUSED_TULIPS, {}),
    "fused shapes": (quiltgen.templates, FUSED_TULIPS, {}),
    "kit of a quilt": (quiltgen.play_kit, "table-runner", {"ink": "bw"}),
    "discs": (quiltgen.tokens, "classic", {"token_style": "disc"}),
    "templates": (quiltgen.templates, "classic", {}),
    "foundations": (quiltgen.templates, "table-runner", {"style": "foundation"}),
    "mats": (quiltgen.templates, "table-runner", {"mat": "12in", "format": "pdf"}),
    "one sheet": (quiltgen.templates, "table-runner", {"style": "finished", "paper": "full"}),
    "projected templates": (quiltgen.templates, "table-runner", {"paper": "projector"}),
    "projected board": (quiltgen.play_kit, "morris", {"paper": "projector"}),
}
ON_ONE_PAGE = {"one sheet", "projected templates", "projected board"}  # these have no printer's margin


@cache
def entries(language):
    return polib.pofile(str(catalog_path(language)))


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def words_of(text):
    """Each word in lower case, but for the labels of pieces and the names of values."""
    return {
        word.lower()
        for word in re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w+\}|\b[A-Z]{1,2}(?![a-zA-Z])(?=\W|\d)", " ", text))
    }


@cache
def vocabulary(language):
    return words_of(" ".join(text for entry in entries(language) for text in translations(entry))) | IN_ANY_LANGUAGE


@cache
def printed(name, language):
    make, pattern, options = DOCUMENTS[name]
    if pattern is FUSED_TULIPS:
        return make(quilt_of(pattern), language=language, **options).data
    return document(make, pattern, language=language, **options)


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalog_translates_every_sentence_of_the_source_and_no_other(language):
    wanted = {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in source_entries().values()}
    done = {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries(language).translated_entries()}
    assert len(wanted) > 1000
    assert wanted - done == set(), UPDATE
    assert done - wanted == set(), UPDATE


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_the_named_values_and_the_marks_of_its_sentence(language):
    def marks(text):
        names = {name for _text, name, _format, _conversion in Formatter().parse(text) if name is not None}
        return names, text.count("*"), text.count(" | ")

    for entry in entries(language).translated_entries():
        first, *others = translations(entry)
        assert marks(first) == marks(entry.msgid), entry.msgid
        assert all(marks(other) == marks(entry.msgid_plural) for other in others), entry.msgid


@pytest.mark.parametrize("code", ['_(f"Cut {n}.")', '_("Cut " + noun)', '_("Cut {}".format(n))'])
def test_a_sentence_that_is_put_together_is_refused(code):
    with pytest.raises(ValueError, match="Mark whole sentences"):
        list(marked_in(code, "example.py"))


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("name", DOCUMENTS)
def test_every_printed_word_is_a_whole_word_of_the_language(name, language):
    """A word that was cut in two for lack of room is none, and so is found here too."""
    words = words_of(text_of(printed(name, language)))
    assert words
    assert words - vocabulary(language) == set()


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("name", DOCUMENTS)
def test_all_text_fits(name, language):
    data = printed(name, language)
    found = [fault for fault in faults(data) if name not in ON_ONE_PAGE or "overlaps" in fault]
    assert [*found, *spilled_words(data), *re.findall(r".{,30}\w…", text_of(data))] == []


def test_text_that_runs_out_of_its_box_is_found():
    items = [box(20, 20, 30, 20, Style("#eeeeee")), Text(22, 26, "passt", 4), Text(22, 34, "Viertelquadratdreieck", 4)]
    assert list(spilled_words(render([Drawing(210, 297, items)], "pdf"))) == [
        "page 1: 'Viertelquadratdreieck' runs out of its box"
    ]


def test_german_has_decimal_commas_plurals_and_the_units_of_the_pattern():
    metric, inches = (text_of(printed(f"booklet {name}", "de")) for name in ("classic", "sampler"))
    assert "mit 0,75 cm Nahtzugabe" in metric
    assert not re.search(r"\d\.\d", metric.replace("13.04.1976", "") + inches)
    assert re.search(r"\(1\) Quadrat à", inches)
    assert re.search(r"\(4\) Quadrate à", inches)
    assert not re.search(r"\(1\) (Quadrate|Rechtecke)|\(4\) (Quadrat|Rechteck) ", metric + inches)
    assert "mit ¼″ Nahtzugabe" in inches
    assert "Jakobsleiter" in inches


def test_a_users_own_words_stay_as_they_were_typed():
    text = 'name = "Cutting"\ncell = "10cm"\n' + plain_quilt("R/B G")
    quilt = quilt_of(text.replace("red =", "Fabric =").replace("green =", '"pale-green" ='))
    words = text_of(quiltgen.templates(quilt, language="de").data)
    for kept in ("Cutting", "Fabric (Stoff 1)", "Blau (Stoff 2)", "Grün blass (Stoff 3)"):
        assert kept in words


def test_the_key_sets_the_language_and_the_option_overrides_it():
    quilt = quilt_of(CLASSIC.replace("format = 1", 'language = "DE"'))
    assert quiltgen.tokens(quilt, token_style="disc").data == printed("discs", "de")
    assert quiltgen.tokens(quilt, language="en").data == quiltgen.tokens(quiltgen.load()).data
    saved = quiltgen.pattern_file(quilt).data.decode()
    assert "format = 3" in saved
    assert quilt_of(saved).pattern.language == "de"
    with pytest.raises(quiltgen.InputError, match=r'line \d+.*there is no language "fr". Use en or de'):
        quilt_of(CLASSIC.replace("format = 1", 'language = "fr"'))


@pytest.mark.parametrize("make", [quiltgen.booklet, quiltgen.templates])
def test_messages_and_json_stay_english(make):
    quilt = quilt_of(plain_quilt("R^r B/Y"), cell="1.25cm")
    english, german = make(quilt), make(quilt, language="de")
    assert german.warnings == english.warnings
    assert "0.75 cm" in german.warnings[0]
    assert re.sub(r"\d+ pages?", "", german.summary) == re.sub(r"\d+ pages?", "", english.summary)
    assert json.loads(make(quilt, format="json", language="de").data) == json.loads(make(quilt, format="json").data)


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_studio_hands_out_the_same_files(language):
    def fetch(file):
        return download(JsonObject({"file": file, "pattern": CLASSIC, "language": language}))

    name, templates = fetch("templates.pdf")
    assert (name, templates.data) == (f"classic-46cm-{language}-templates.pdf", printed("templates", language))
    assert words_of(fetch("cutlist.csv")[1].data.decode("utf-8-sig")) - vocabulary(language) == set()


def test_the_cut_list_in_the_terminal_and_as_a_table(run, tmp_path):
    code, out, _err = run("cutlist", "classic", "--size", "46cm", "--language", "de")
    assert code == 0
    assert words_of(out[: out.index("Next:")]) - vocabulary("de") == set()
    for options in (["--language", "de"], ["--language", "de", "--spare", "10%"]):
        assert run("cutlist", "table-runner", "-o", "cuts.csv", *options)[0] == 0
    assert [path.name for path in tmp_path.glob("*.csv")] == ["cuts.csv"]  # it knows its own file, and keeps no copy
    assert (tmp_path / "cuts.csv").read_text(encoding="utf-8-sig").startswith("Schritt;Nummer;Stoff;Menge;Maß;")
    assert run("cutlist", "table-runner", "-o", "cuts.csv")[0] == 0


def test_a_translation_does_not_replace_the_english_file(run, tmp_path):
    for language in ("en", "de"):
        run("tokens", "morris", "--size", "46cm", "--language", language)
    names = {path.name for path in (tmp_path / "out").glob("*.pdf")}
    assert names == {"morris-46cm-tokens.pdf", "morris-46cm-de-tokens.pdf"}
