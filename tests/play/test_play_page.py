"""The Play tab in Chromium: slips of the hand, small screens, and work that must not be lost."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.boards import RED_WALL, repainted
from support.designing import cell, click, radio, tab
from support.play import QUIZ, RACE, RAID, button, log, match_of, new_game, open_match, settled, spot
from support.release import FIRST
from support.studio import running_studio

from quiltgen.games.quiz.questions import bank

pytestmark = pytest.mark.also_on_site

OLD_STORAGE = json.loads((FIRST / "browser-storage.json").read_text(encoding="utf-8"))
TWELVE = {"dice": [6, 6]}
BANK_QUESTION = {**TWELVE, "card": "Which animal carries its baby in a pouch?"}


def move(page, start, end):
    spot(page, start).click()
    spot(page, end).click()


def choose_quiz(page):
    page.get_by_role("radio", name="Friends").check()
    expect(page.get_by_label("A joker die")).to_be_visible()


def test_the_board_teaches(page):
    button(page, "Start the game").click()
    expect(page.get_by_role("gridcell", name="goal of red")).to_have_count(9)
    expect(page.locator(".play-key")).to_contain_text("Barred to Red")
    expect(spot(page, "L1")).to_have_attribute("aria-label", re.compile("goal of red"))
    for name, words in (("B9", "B9 is barred"), ("F6", "in the center"), ("E5", "First choose one of the red")):
        spot(page, name).click()
        expect(page.locator("#play-message")).to_contain_text(words)
    spot(page, "A12").click()
    expect(page.locator("#play-message")).to_contain_text("The token on A12 cannot move")
    move(page, "B11", "H9")
    expect(page.locator("#play-message")).to_contain_text("no chain of hops")
    button(page, "Rules").click()
    expect(page.get_by_text("Red faces Blue")).to_be_hidden()
    page.get_by_text("The full rules").click()
    expect(page.get_by_text("Red faces Blue")).to_be_visible()


def test_a_move_that_allows_an_eviction_needs_a_second_thought(page):
    # A token on I3 would be a bridge from H3 to J3.
    red = ["H3", *RAID["red"][1:]]
    blue = ["J3", "I4", "A5", "A6", "A7", "A8", "B5", "B6", "B7"]
    open_match(page, match_of(RACE, "blue red", position={"red": red, "blue": blue}))
    move(page, "I4", "I3")
    expect(page.locator("#play-step")).to_contain_text("Red can go from H3 onto your token on J3")
    button(page, "Think again").click()
    assert log(page) == []
    spot(page, "I3").press("Enter")
    button(page, "Move anyway").click()
    expect(page.locator("#play-log li")).to_have_text("Blue steps from I4 to I3.")


def test_a_double_click_throws_once(page):
    open_match(page, match_of(QUIZ, "red blue", position={"red": 6, "blue": 6}))
    button(page, "Throw").hover()
    for clicks in (1, 2):
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        expect(page.locator("#play-headline")).to_have_text("Your turn, Blue")
        expect(button(page, "Throw")).to_be_enabled()
    assert len(log(page)) == 1
    row = page.locator("#play-players [data-color=red]")
    faces = [int(die.get_attribute("aria-label")) for die in row.get_by_role("img").all()]
    expect(row).to_contain_text(f"= {sum(faces)}")
    expect(page.locator("#play-players [data-color=blue] .play-dice")).to_have_count(0)


def test_a_second_enter_awards_nothing(page):
    open_match(page, match_of(QUIZ, "red blue", joker=True, open_throw={"dice": [1, 6], "joker_due": True}))
    page.get_by_role("button", name="6 makes 12").press("Enter")
    expect(button(page, "Blue was right")).to_be_enabled()
    for key in ("Enter", "Space"):
        page.keyboard.press(key)
    assert (settled(page), log(page)) == ("question", [])


def test_a_swipe_scrolls_and_never_moves(phone):
    open_match(phone, match_of(RACE, "red blue"))
    spot(phone, "B11").tap()
    place, before = spot(phone, "D9").bounding_box(), phone.evaluate("scrollY")
    touch = phone.context.new_cdp_session(phone)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 8]):
        point = {"x": place["x"] + 10, "y": place["y"] + 10 - 15 * step}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.wait_for_function(f"() => scrollY > {before} + 40")
    assert (settled(phone), log(phone)) == ("move", [])


@pytest.mark.parametrize("size", [(360, 640), (768, 1024), (844, 390), (1366, 768)], ids=str)
def test_the_board_and_the_next_action_are_in_view_together_and_easy_to_hit(visit, size):
    page = visit(*size)
    too_small = """() => [...document.querySelectorAll(".play :is(button, select, summary, .check, [type=date])")]
        .filter((node) => node.checkVisibility() && Math.min(node.offsetWidth, node.offsetHeight) < 44)
        .map((node) => node.outerHTML)"""
    choose_quiz(page)
    assert page.evaluate(too_small) == []
    for open_throw in (None, BANK_QUESTION):
        open_match(page, match_of(QUIZ, "red green", {"red": "bot"} if open_throw else {}, open_throw=open_throw))
        expect(page.locator("#play-table .play-board")).to_be_in_viewport(ratio=0.98)
        if size != (844, 390) or not open_throw:
            expect(page.locator("#play-step button").last).to_be_in_viewport(ratio=1)
        assert page.evaluate(too_small) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
        assert not re.findall(r"- (?:button|combobox|checkbox|radio)\b(?! \")", page.locator(".play").aria_snapshot())


def test_the_tracks_numbers_can_be_read_on_a_phone(phone):
    open_match(phone, match_of(QUIZ, "green blue yellow red"))
    measure = """texts => texts.map((text) => {
        const { x, y, width } = text.previousSibling.getBoundingClientRect();
        return [x, y, width, text.getScreenCTM().a * text.getAttribute("font-size")];
    })"""
    numbers = phone.locator("#play-table .play-marks text").evaluate_all(measure)
    assert len(numbers) == 40
    assert min(size for *_, size in numbers) >= 10
    for index, (x, y, width, _) in enumerate(numbers):
        assert all(abs(complex(x - u, y - v)) > 0.9 * width for u, v, *_ in numbers[:index])


def test_seats_and_birthdays_survive_another_tab_a_reload_and_a_rematch(page):
    def check_form():
        expect(page.get_by_label("Blue is played by")).to_have_value("person")
        expect(page.get_by_label("Blue's birthday")).to_have_value("2015-11-03")
        expect(page.get_by_label("Green's birthday")).to_have_value("")

    choose_quiz(page)
    page.get_by_label("Blue is played by").select_option("person")
    page.get_by_label("Blue's birthday").fill("2015-11-03")
    expect(page.get_by_label("Red's birthday")).to_be_hidden()
    click(page, tab(page, "Design"), tab(page, "Play"))
    check_form()
    page.reload()
    check_form()
    button(page, "Start the game").click()
    button(page, "New game").click()
    check_form()

    won = {"position": {"red": 9}, "turns": [{"dice": [6], "correct": "red"}], "birthdays": {"red": "01.02.2003"}}
    open_match(page, match_of(QUIZ, "red blue", {"blue": "bot"}, **won))
    button(page, "Rematch").click()
    expect(page.locator("#play-headline")).to_have_text("Your turn, Red")
    with page.expect_download() as download:
        button(page, "Save the record").click()
    record = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert (record["birthdays"]["red"], record["seats"], record.get("turns")) == ("01.02.2003", {"blue": "bot"}, [])


def test_a_new_game_keeps_the_last_one_within_reach(page):
    open_match(page, match_of(RACE, "red blue"))
    move(page, "B11", "D9")
    expect(page.locator("#play-log li")).to_have_count(1)
    for name in ("New game", "Start the game", "New game"):
        button(page, name).click()
    old = page.locator("#play-saved li", has_text="1 turn played")
    old.get_by_role("button", name="Delete").click()
    expect(old).to_have_count(0)
    button(page, "Bring it back").click()
    old.get_by_role("button", name="Continue").click()
    expect(page.locator("#play-log li")).to_have_text("Red hops from B11 to D9.")


@pytest.mark.parametrize("is_told", [True, False], ids=["told", "asleep"])
def test_a_stale_tab_catches_up_and_writes_over_nothing(page, is_told):
    open_match(page, match_of(RACE, "red blue"))
    stale = page.context.new_page()
    if not is_told:
        stale.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    stale.goto(page.url)
    settled(stale)
    move(page, "B11", "D9")
    expect(page.locator("#play-log li")).to_have_count(1)
    if not is_told:
        move(stale, "A10", "A9")
    expect(stale.locator("#play-log li")).to_have_text("Red hops from B11 to D9.")
    page.reload()
    expect(page.locator("#play-log li")).to_have_text("Red hops from B11 to D9.")


@pytest.mark.server_only
def test_a_bot_goes_on_after_a_failed_request(page):
    open_match(page, match_of(RACE, "red blue", {"blue": "greedy"}))
    page.route("**/api/play/turn", lambda r: r.abort() if r.request.post_data_json["action"] == "bot" else r.fallback())
    move(page, "B11", "D9")
    expect(page.locator("#play-message")).to_contain_text("does not answer")
    page.unroute("**/api/play/turn")
    expect(page.locator("#play-log li")).to_have_count(2)
    expect(page.locator("#play-message")).to_be_empty()


def test_a_game_that_the_design_does_not_support_stays_in_the_list(visit, tmp_path):
    (tmp_path / "walled.toml").write_text(repainted(**RED_WALL), encoding="utf-8")
    with running_studio(tmp_path / "walled.toml", "--port", 0) as address:
        page = visit(at=address)
        page.get_by_role("radio", name="From Color to Color Cannot be played").check()
        expect(page.locator("#play-setup")).to_contain_text(re.compile("Red cannot reach.*Recoloring"))
        button(page, "Mend it in Design").click()
        expect(page.get_by_role("tab", name="Design", exact=True)).to_have_attribute("aria-selected", "true")
        page.get_by_role("tab", name="Play").click()
        button(page, "Start the game on the ready-made board").click()
        expect(spot(page, "A9")).to_have_attribute("aria-label", "A9, cream")


def test_opening_a_record_and_stepping_through_it(page, tmp_path):
    files = page.locator(".play input[type=file]")
    (tmp_path / "bad.jsonl").write_text("{'game'}")
    files.set_input_files(tmp_path / "bad.jsonl")
    expect(page.locator("#play-lobby")).to_contain_text("line 1: this is not valid JSON")
    games = [{"game": RACE, "players": ["red", "blue"], "moves": ["B11-D9", "K2-I4", "A10-A9"][:n]} for n in (1, 3)]
    (tmp_path / "two.jsonl").write_text("\r\n".join(map(json.dumps, games)), encoding="utf-16")
    files.set_input_files(tmp_path / "two.jsonl")
    button(page, "Open").last.click()
    for name, turns in (("Next", 1), ("Next", 2), ("Back", 1)):
        button(page, name).click()
        expect(page.locator("#play-aside")).to_contain_text(f"Turn {turns} of 3")
    page.get_by_label("Turn shown").press("End")
    expect(spot(page, "A9")).to_have_attribute("aria-label", re.compile("red token"))
    button(page, "Back").click()
    button(page, "Play on from here").click()
    expect(page.locator("#play-headline")).to_have_text("Your turn, Red")
    button(page, "New game").click()
    expect(page.locator("#play-saved li")).to_contain_text(["2 turns played", "3 turns played"])


def restore(page, sample):
    page.evaluate("old => { localStorage.clear(); Object.assign(localStorage, old); }", OLD_STORAGE[sample])
    page.reload()
    return settled(page)


def test_a_race_left_by_the_first_release_goes_on(page):
    assert restore(page, "race") == "move"
    assert log(page)[3] == "Blue hops from K1 by I3 to K5."
    expect(spot(page, "D4")).to_have_attribute("aria-label", "D4, pink")
    expect(page.locator("#play-table")).to_contain_text(re.compile("Round 4.*Family rules"))
    expect(page.get_by_label("Quick bots")).to_be_checked()
    button(page, "New game").click()
    expect(page.get_by_label("Blue is played by")).to_have_value("raider")
    expect(page.get_by_label("Family rules")).to_be_checked()
    page.reload()
    expect(page.locator("#play-saved li")).to_have_count(1)


def test_a_dice_game_left_by_the_first_release_goes_on_at_its_open_question(page):
    assert restore(page, "quiz with an open question") == "question"
    assert len(log(page)) == 55
    expect(page.locator("#play-step")).to_contain_text("The others throw 6 and 4")
    button(page, "Blue was right").click()
    expect(page.locator("#play-headline")).to_have_text("Blue wins!")
    button(page, "New game").click()
    expect(page.get_by_label("Green's birthday")).to_have_value("1984-07-29")
    page.get_by_label("Yellow is played by").select_option("person")
    expect(page.get_by_label("Yellow's birthday")).to_have_value("")


@pytest.mark.parametrize("size", [(360, 640), (1366, 768)])
def test_a_game_can_be_started_without_scrolling(visit, size):
    expect(button(visit(*size), "Start the game")).to_be_in_viewport(ratio=1)


def test_the_dice_games_board_ignores_the_mouse(page):
    open_match(page, match_of(QUIZ, "red blue"))
    page.locator("#play-table .play-board").click()
    assert (settled(page), log(page)) == ("throw", [])


def test_the_rules_say_how_the_screen_is_worked(page):
    button(page, "Read the rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("For a chain of hops, choose only the spot where it ends.")


def test_a_line_marks_where_the_log_scrolls_out_of_view(page):
    button(page, "Start the game").click()
    move(page, "C10", "D9")
    expect(page.locator("#play-log")).to_have_css("border-top-style", "solid")


def test_the_start_button_covers_no_choice(visit):
    page = visit(1366, 680)
    start = button(page, "Start the game").bounding_box()
    for choice in page.locator("#play-setup .check").all():
        place = choice.bounding_box()
        assert place["y"] >= start["y"] + start["height"] or place["y"] + place["height"] <= start["y"]


def test_a_finished_game_is_not_offered_to_continue(page):
    open_match(page, match_of(RACE, "red blue", position=RAID))
    move(page, "I3", "J3")
    expect(page.locator("#play-headline")).to_have_text("Red wins!")
    button(page, "Look back").click()
    button(page, "Stop looking back").click()
    expect(page.locator("#play-headline")).to_have_text("Red wins!")
    button(page, "Look back").click()
    expect(page.locator("#play-aside")).to_have_text("Turn 0 of 1")
    button(page, "New game").click()
    expect(page.locator("#play-saved button")).to_have_text(["See the end", "Delete"])


def test_a_phone_shows_the_bots_turn_whole_and_keeps_the_board_for_a_question(visit):
    page, widths = visit(390, 760, has_touch=True, is_mobile=True), []
    turns = [{"dice": [1, 2]}, {"dice": [2, 3, 3, 4, 4]}]
    open_match(page, match_of(QUIZ, "red green", {"green": "bot"}, position={"green": 4}, turns=turns))
    expect(page.locator("#play-players [data-color=green] p")).to_be_in_viewport(ratio=1)
    for open_throw in (None, BANK_QUESTION):
        open_match(page, match_of(QUIZ, "red green", {"red": "bot"} if open_throw else {}, open_throw=open_throw))
        widths.append(page.locator("#play-table .play-cloth").first.bounding_box()["width"])
    assert min(widths) > 350


def test_a_hint_keeps_who_answers_and_nobody_answers_unchosen(page):
    card = bank()[BANK_QUESTION["card"]]
    shared = {"dice": [4] * 5, "card": card.question}
    open_match(page, match_of(QUIZ, "red green blue", open_throw=shared, position={"red": 4}))
    button(page, card.answer).click()
    expect(page.locator("#play-message")).to_have_text("First choose who answers.")
    page.get_by_role("radio", name="Blue").check()
    button(page, "Hint").click()
    expect(page.locator("#play-step button:disabled")).to_have_count(2)
    button(page, card.answer).click()
    expect(page.locator("#play-log")).to_contain_text("Blue answers correctly.")


def test_a_year_of_two_digits_is_shown_in_full_and_can_be_corrected(page):
    choose_quiz(page)
    field = page.get_by_label("Green's birthday")
    field.press_sequentially("072858")
    field.blur()
    expect(field).to_have_value("1958-07-28")
    button(page, "Start the game").click()
    page.get_by_text("Correct a birthday").click()
    field.fill("1959-07-28")
    button(page, "Correct it").click()
    expect(page.locator("#play-table")).to_contain_text("Green's birthday is July 28, 1959")


def test_a_design_that_changes_during_a_game_is_told_and_a_rematch_asks_for_its_board(page):
    open_match(page, match_of(RACE, "red blue", position=RAID, moves=["I3-J3"]))
    expect(page.locator("#play-design")).to_be_empty()
    click(page, tab(page, "Design"), radio(page, "pink"), cell(page, "A9"), tab(page, "Play"))
    expect(page.locator("#play-design")).to_contain_text("now differs from this board")
    expect(button(page, "Rematch on the old board")).to_be_visible()
    button(page, "Rematch on the changed design").click()
    expect(spot(page, "A9")).to_have_attribute("aria-label", "A9, pink")
    expect(page.locator("#play-design")).to_be_empty()


def test_games_that_are_alike_can_be_told_apart(page):
    for name in ("Start the game", "New game") * 2:
        button(page, name).click()
    expect(page.locator("#play-saved li b")).to_contain_text(["Game 2", "Game 1"])


FOUR = "red green blue yellow"
THREE_BOTS = dict.fromkeys(FOUR.split()[1:], "bot")
LONGEST = max(bank().values(), key=lambda card: len(card.question) + 2 * max(map(len, card.choices))).question


def test_on_a_phone_her_own_throw_stays_in_view_after_three_bots(phone):
    turns = [{"dice": [1, 2, 3, 3, 4]}, *[{"dice": [1, 2]}] * 3]
    open_match(phone, match_of(QUIZ, FOUR, THREE_BOTS, position={"red": 4}, turns=turns))
    for part in (".play-board", "#play-step .primary", "#play-players [data-color=red]"):
        expect(phone.locator(f"#play-table {part}")).to_be_in_viewport(ratio=0.98)


@pytest.mark.parametrize(
    "match",
    [
        match_of(QUIZ, FOUR, position={"red": 4}, open_throw={"dice": [4] * 5}),
        match_of(QUIZ, FOUR, {"yellow": "bot"}, position={"red": 4}, open_throw={"dice": [4] * 5, "card": LONGEST}),
        match_of(QUIZ, FOUR, THREE_BOTS, position={"red": 4}, open_throw={"dice": [1, 4, 4, 4, 4], "joker_due": True}),
        match_of(QUIZ, FOUR, {"red": "bot"}, position={"red": 8}),
        match_of(RACE, "red blue", position=RAID, moves=["I3-J3"]) | {"reviewing": True, "shown": [0, 0]},
    ],
    ids=["aloud", "ready-made", "joker", "birthday", "review"],
)
def test_no_button_is_cut_off_on_the_smallest_phone(phone, match):
    open_match(phone, match)
    for control in phone.locator(".play-turn button").all():
        expect(control).to_be_in_viewport(ratio=0.99)
        assert control.evaluate("node => node.scrollWidth <= node.clientWidth")


def test_a_stone_is_taken_by_pressing_it_and_a_stray_press_says_why(page):
    board = new_game("morris", "person", "person").match["record"]["board"]
    open_match(page, match_of("morris", "", board=board, moves=["a1", "b2", "a4", "b4"]))
    move(page, "a7", "g7")
    expect(page.locator("#play-message")).to_contain_text("g7")
    expect(page.get_by_role("gridcell", name="can be chosen")).to_have_count(2)
    spot(page, "b4").click()
    expect(page.locator("#play-log li").last).to_contain_text("plays on a7, and takes b4")


def test_a_game_on_a_shipped_board_says_nothing_about_her_design(page):
    page.get_by_role("radio", name="Checkers").check()
    expect(page.locator("#play-setup")).to_contain_text("It is played on the ready-made board “Checkers”.")
    button(page, "Start the game").click()
    assert settled(page) == "move"
    expect(page.locator("#play-design")).to_be_empty()
