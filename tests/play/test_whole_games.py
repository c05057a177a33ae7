"""Each game from its first move to its end, in Chromium, with take-backs and reloads on the way."""

import json
import re
from itertools import count

import pytest
from playwright.sync_api import expect
from support.play import Keyboard, Mouse, Touch, button, log, settled

import quiltgen

MOST_TURNS = 600


@pytest.fixture(params=[Mouse, Touch, Keyboard], ids=lambda kind: kind.__name__.lower())
def hand(request, visit):
    page = visit(390, 760, has_touch=True, is_mobile=True) if request.param is Touch else visit()
    page.clock.install()
    return request.param(page)


def start(hand):
    hand.press(button(hand.page, "Start the game"))
    settled(hand.page)
    hand.press(hand.page.get_by_label("Quick bots"))


def take_back_and_play_again(hand):
    """Twice each, with a reload while the turns are taken back."""
    page = hand.page
    logs = [log(page)]
    for _ in range(2):
        hand.press(button(page, "Take back"))
        settled(page)
        logs.append(log(page))
    assert len(logs[2]) < len(logs[0])
    page.reload()
    for expected in (logs[2], logs[1]):
        settled(page)
        assert log(page) == expected
        hand.press(button(page, "Redo"))
    settled(page)
    assert log(page) == logs[0]


def check_the_end(hand):
    page = hand.page
    with page.expect_download() as download:
        hand.press(button(page, "Save the record"))
    record = json.loads(download.value.path().read_text(encoding="utf-8"))
    outcome = quiltgen.replay(None, record)
    assert outcome["turn"] is None
    expect(page.locator("#play-headline")).to_have_text(f"{outcome['winner'].capitalize()} wins!")
    return record


def test_the_race(hand):
    page = hand.page
    start(hand)
    for turn in count():
        if settled(page) == "nobody":
            break
        assert turn < MOST_TURNS
        if turn in (3, 6):
            take_back_and_play_again(hand)
        hand.press(button(page, "Hint"))
        expect(page.locator("#play-message")).to_contain_text("Try ")
        origin, end = re.findall(r"[A-L]\d+", page.inner_text("#play-message"))
        if turn % 5 == 0:  # obeys the hint to the letter, though its token is chosen already
            hand.press_spot(origin)
            expect(page.locator("#play-message")).to_contain_text("Try ")
        hand.press_spot(end)
        if button(page, "Move anyway").count():
            hand.press(button(page, "Move anyway"))
    assert len(check_the_end(hand)["moves"]) >= 14


def test_the_dice_game(hand):
    page = hand.page
    if isinstance(hand, Keyboard):
        hand.tab_to(page.get_by_role("radio", checked=True))
        page.keyboard.press("ArrowDown")
    else:
        hand.press(page.get_by_role("radio", name="Friends"))
    hand.press(page.get_by_label("A joker die"))
    start(hand)
    for turn in count():
        if (step := settled(page)) == "nobody":
            break
        assert turn < MOST_TURNS
        if turn in (5, 9):
            take_back_and_play_again(hand)
        page.clock.run_for(500)
        if step == "birthday":
            page.get_by_label("birthday").fill("1984-07-29")
        if step == "joker":
            hand.press(button(page, "Hint"))
            expect(page.locator("#play-message")).not_to_be_empty()
            face = re.search(r"Choose (\d)|$", page.inner_text("#play-message"))[1] or 1
            hand.press(page.get_by_role("button", name=f"{face} makes"))
        else:
            hand.press(page.locator("#play-step button:enabled").first)
    record = check_the_end(hand)
    assert any("correct" in turn for turn in record["turns"])
