import pytest

from tests.helpers import RULE_SETS, rule_file, run, run_json, saved

TUG = {"name": "Tug", "letter": "T", "shape": ["##"]}


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_printed_rule_file_is_the_same_game(rules, encoding):
    text = run("rules", rules, "--toml").stdout
    assert text.startswith("# ")
    path = saved(text.replace("\n", "\r\n").encode(encoding), "house.toml")
    assert run_json("map", "--rules", path, "--seed", 1) == run_json(
        "map", "--rules", rules, "--seed", 1
    )


def test_curled_quotes_are_forgiven():
    path = saved("[[unit]]\nname = “Tug”\nletter = “T”\nshape = [“##”]", "house.toml")
    assert "T  Tug ×1: 2 in a line, at sea" in run("rules", path).stdout


@pytest.mark.parametrize(
    ("units", "settings", "words"),
    [
        ([TUG], {"toutching": "never"}, 'unknown key "toutching". Did you mean "touching"'),
        ([TUG], {"touching": "corner"}, 'Did you mean "corners"'),
        ([TUG], {"size": [4, 10]}, "size is"),
        ([TUG], {"land": 101}, "from 0 to 100"),
        ([], {}, "[[unit]]"),
        ([TUG], {"variants": ["shoot again"]}, 'Did you mean "shoot-again"'),
        ([TUG], {"variants": ["salvo", "three-shots"]}, "Choose one"),
        ([TUG], {"variants": True}, "variants is"),
        ([TUG], {"note": "long " * 90}, "up to 400 characters"),
        ([TUG | {"art": "sub"}], {}, "ship, submarine, carrier"),
        ([TUG | {"cuont": 2}], {}, '[[unit]] 1 ("Tug"): unknown key "cuont"'),
        ([TUG | {"land": 2}], {}, "Move it above"),
        ([TUG | {"count": 0}], {}, "count is"),
        ([TUG | {"count": True}], {}, "count is"),
        ([TUG | {"letter": "TT"}], {}, "one letter"),
        ([TUG | {"terrain": "air"}], {}, "land, sea or any"),
        ([TUG | {"shape": ["#.#"]}], {}, "one piece"),
        ([TUG | {"shape": ["#" * 21]}], {}, "20 across"),
        ([TUG | {"any_joined": 3}], {}, "not both"),
        ([TUG | {"name": "Tug\x1b[2J"}], {}, "name is"),
        ([TUG, TUG | {"name": "Barge"}], {}, "letter is"),
        ([TUG, TUG | {"letter": "B"}], {}, "name or alias"),
        ([TUG] * 31, {}, "The limit is 30"),
        (
            [TUG | {"count": 60}, TUG | {"name": "B", "letter": "B", "count": 60}],
            {},
            "limit is 100",
        ),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_mend(units, settings, words):
    message = run("kit", "--rules", rule_file(units, **settings), code=2).stderr
    assert message.startswith("Error: house.toml: ") and words in message
    assert "\x1b" not in message


def test_bad_toml_names_the_line():
    assert "line 2" in run("rules", saved('name = "x"\nland = half', "house.toml"), code=2).stderr


def test_a_note_and_the_files_variants_are_in_the_rules():
    plain = run("rules", rule_file([TUG])).stdout
    assert (
        "Loser washes up {0}." in run("rules", rule_file([TUG], note="Loser washes up {0}.")).stdout
    )
    assert run("rules", rule_file([TUG], variants=["shoot-again"])).stdout != plain
