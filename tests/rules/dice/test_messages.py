import pytest

from rules.dice.chat.messages import Emote, OutOfCharacter, Roll, Speech, Whisper, read_message
from rules.dice.chat.whispers import whisper_target
from rules.dice.errors import DiceError

NAMES = {
    "gm": "gm",
    "ann": "Ann",
    "marie": "Ann Marie",
    "bo": "Bo O'Hara",
    "zhenya": "Женя",
    "sam": "Sam",
    "other-sam": "sam",
}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["/r 2d6", "/roll 2d6", "  /R 2d6", "/r2d6"], Roll("everyone", "2d6")),
        (["/gmr 2d6", "/gmroll 2d6", "/gr 2d6", "\uff0f\uff47\uff52\u30002d6"], Roll("gm", "2d6")),
        (["/br 2d6", "/blindroll 2d6", "\u200b/br 2d6"], Roll("blind", "2d6")),
        (["/selfroll 2d6"], Roll("self", "2d6")),
        (["/me Bows", "/em Bows"], Emote("Bows")),
        (["/ooc Back soon"], OutOfCharacter("Back soon")),
        (['/w "Ann Marie" Run,  now'], Whisper('"Ann Marie" Run,  now')),
    ],
)
def test_a_command_is_read(lines, message):
    assert {read_message(line) for line in lines} == {message}


@pytest.mark.parametrize("line", ["Hello", "Either/or", r"\o/", "!really", "Try /r 2d6", "...me?"])
def test_other_lines_are_speech(line):
    assert read_message(f" {line} ") == Speech(line)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("/sr 1d6", "/br .* /selfroll"),
        ("/wisper gm secret", "“/wisper” is not a command"),
        ("/ w gm secret", "not a command"),
        ("//w gm secret", "not a command"),
        ("/wgm secret", "not a command"),
        ("\\w gm secret", "To use /w"),
        (" \\GMR2d6", "To use /gmr"),
        ("./w gm secret", "To use /w"),
        ("!r 1d20", "To use /r"),
        ("Hello\n/w gm secret", "To use /w"),
        ("/me waves\n/w gm secret", "To use /w"),
        ("/me2", "space"),
        ("/r", "/r 2d6"),
        ("/w ", "/w gm"),
        ("  ", "Type a message"),
    ],
)
def test_a_mistyped_command_is_never_speech(line, said):
    with pytest.raises(DiceError, match=said):
        read_message(line)


@pytest.mark.parametrize(
    ("rest", "seat"),
    [
        ("GM", "gm"),
        ("ann", "ann"),
        ("Ann:", "ann"),
        ('"Ann Marie"', "marie"),
        ("“ann marie”", "marie"),
        ("[Ann Marie]", "marie"),
        ("bo  o\N{RIGHT SINGLE QUOTATION MARK}hara", "bo"),
        ("ЖЕНЯ", "zhenya"),
    ],
)
def test_a_whisper_finds_its_seat(rest, seat):
    assert whisper_target(f'{rest} Say  "no"', NAMES) == (seat, 'Say  "no"')


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("Annie hello", "whole name"),
        ("Bo hello", "whole name"),
        ('"Ann hello', "whole name"),
        ("", "whole name"),
        ("Ann Marie is lying", '/w "Ann" or /w "Ann Marie"'),
        ("Sam hello", "more than one person"),
        ("Ann ", "Type your whisper"),
    ],
)
def test_a_doubtful_whisper_is_refused(rest, said):
    with pytest.raises(DiceError, match=said):
        whisper_target(rest, NAMES)
