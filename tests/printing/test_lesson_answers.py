"""A label file that is the teacher's own table, and the pages that its answers go on."""

import pytest

from papergen import PapergenError
from papergen.game.grid import Square
from papergen.reading.gamefiles.labelfile import read_labels
from tests.helpers import ROOT, run, run_json, saved, workbook
from tests.paper import kit, pages, shared_kit

LESSONS = ROOT / "examples" / "lessons"
VERBS = ("--rules", "mini", "--labels", LESSONS / "verbs.csv")
TABLE = (LESSONS / "verbs.csv").read_text("utf-8")
ROWS = [line.split(",") for line in TABLE.splitlines()]
FIVE_VERBS = ("être", "avoir", "aller", "faire", "dire")
ANSWERS = [answer for row in ROWS[1:] for answer in row[1:]]


def sums(corner, answer, numbers=range(3, 9)):
    """A file with these numbers as both sides' labels, and `answer(across, down)` in its cells."""
    rows = [[corner, *numbers], *([b, *(answer(a, b) for a in numbers)] for b in numbers)]
    return saved("\n".join(",".join(map(str, row)) for row in rows), "sums.csv")


@pytest.mark.parametrize(
    "typed",
    [
        ",je,tu,il,nous,vous,ils\nêtre,,,,,,\navoir,,,,,,\naller,,,,,,\nfaire,,,,,,\ndire,,,,,,\n",
        "Columns;Rows\nje;être\ntu;avoir\nil;aller\nnous;faire\nvous;dire\n",
        "Across: je, tu, il, nous, vous, ils\nDown: être, avoir, aller, faire, dire, voir\n",
        "\tje\ttu\til\tnous\tvous\n" + "".join(f"{verb}\t\t\t\t\t\n" for verb in FIVE_VERBS),
        "Verbe;je;tu;il;nous;vous\n" + "\n".join(FIVE_VERBS),
    ],
    ids=["the grid itself", "Columns and Rows", "two lines", "pasted", "no empty cells"],
)
def test_labels_without_answers_are_called_as_a_task(typed):
    sheet, *_, rules = kit("--rules", "mini", "--labels", saved(typed))
    assert sheet.says("nous") and sheet.says("aller")
    assert rules.says("nous + aller") and not rules.says("nous aller")


@pytest.mark.parametrize(
    "content",
    [
        "Class 5B, Monday\n\n" + TABLE.replace(",", ";") + ";;;;;;\n",
        "".join(f"| {' | '.join(row)} |\n" for row in ROWS),
        "".join("".join(f"{cell:24}" for cell in row) + "\n" for row in ROWS),
        TABLE.encode("cp1252"),
        workbook(margin=2, About=[["Our lesson"]], Verbs=[["French"], [], *ROWS]),
    ],
    ids=["title", "Markdown", "lined up", "Windows", "workbook"],
)
def test_a_table_reads_the_same_however_it_is_saved(content):
    labels, _ = read_labels(saved(content))
    assert labels == read_labels(str(LESSONS / "verbs.csv"))[0]
    assert (labels.corner, labels.answers[Square(3, 0)]) == ("Le présent", "j’ai")


def test_headed_lists_are_read_before_a_grid_on_another_sheet():
    lists = [["across", "down"], *zip("abcde", "vwxyz", strict=True)]
    labels, _ = read_labels(saved(workbook(margin=2, Key=ROWS, Labels=lists)))
    assert labels.across == tuple("abcde")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (TABLE.replace("Le présent,", ""), "line 2: .* under no label. Start line 1 with a corner"),
        (TABLE.replace("tu es", "tu es, toi"), "line 4: .* under no label"),
        (TABLE.replace("\navoir", "\n"), "line 5: .* no label at the left"),
        (TABLE.replace(",tu,", ",,"), "line 1: .* not next to the corner"),
        (TABLE + "\nMade for 5B\n", "comes after a gap"),
        (TABLE.replace("tu es", "x" * 61), "line 4: .* limit of 60 characters"),
        (TABLE.replace("tu es", "#REF!"), "spreadsheet's error"),
        (",a,b,c\n1,,,\n2,,,\n", '3 labels under "across"'),
        ("\n".join("   ".join(row) for row in ROWS).replace("tu es", ""), "which .* are empty"),
    ],
    ids=range(9),
)
def test_a_table_whose_answers_could_go_astray_is_refused(content, words):
    with pytest.raises(PapergenError, match=words):
        read_labels(saved(content))


def test_the_rules_call_a_real_answer_and_only_the_last_page_has_the_rest():
    *sheets, _, rules, answers = shared_kit(*VERBS)
    assert rules.says("for “nous + être”, say “nous sommes”") and rules.says("tu finis")
    assert not [answer for answer in ANSWERS for sheet in sheets if answer in sheet.text]
    assert all(map(answers.says, ["Le présent", *ANSWERS]))
    answers.meets_the_measures()


def test_both_example_grids_have_labels_and_are_lined_up():
    rules = shared_kit(*VERBS)[-2]
    first, second = (word.box for word in rules.words if word.text == "parler")
    assert first.left == pytest.approx(second.left) or first.top == pytest.approx(second.top)


@pytest.mark.parametrize(
    ("corner", "answer", "call"),
    [
        ("x", lambda a, b: a * b, "6 × 5 = 30"),
        ("×", lambda a, b: "", "6 × 5"),
        ("+", lambda a, b: a + b, "6 + 5 = 11"),
        ("Tables", lambda a, b: a * b, "6 & 5 → 30"),
        ("", lambda a, b: "", "6 & 5"),
    ],
    ids=range(5),
)
def test_a_sum_is_called_with_its_own_sign_and_no_other(corner, answer, call):
    (rules,) = kit("--rules", "mini", "--labels", sums(corner, answer), "--parts", "rules")
    assert rules.says(f"“{call}”")


def test_the_example_times_table_is_right():
    labels, _ = read_labels(str(LESSONS / "times-tables.csv"))
    assert len(labels.answers) == 100
    for (row, column), answer in labels.answers.items():
        assert int(answer) == int(labels.across[column]) * int(labels.down[row])


def test_a_table_too_large_for_a_page_is_whole_on_several():
    file = sums("", lambda a, b: f"from {a} to {b}!", range(10, 30))
    printed = kit("--rules", "mini", "--labels", file, "--parts", "answers", "--large-print")
    text = "".join("".join(page.text.split()) for page in printed)
    assert all(text.count(f"from{a}to{b}!") == 1 for a in range(10, 30) for b in range(10, 30))
    printed[-1].meets_the_measures(smallest=11)


def test_the_answers_are_printed_only_if_there_are_some_and_they_are_wanted():
    assert len(kit(*VERBS, "--parts", "sheets")) == 2
    assert "there are none" in run("kit", "--rules", "mini", "--parts", "answers", code=2).stderr


def test_the_referee_takes_an_answer_as_a_call():
    force = saved("Cruiser,je parler-il/elle parler\nDestroyer,je avoir,tu avoir\n"
                  "Destroyer,nous venir,vous venir\n")  # fmt: skip
    log = saved(
        "Player,Shot,Result\n1,j'ai,hit\n2,Nous sommes,miss\n1,tu + avoir,sunk\n", "log.csv"
    )
    shots = run_json("referee", force, force, "--shots", log, *VERBS)["shots"]
    assert [shot["square"] for shot in shots] == ["A4", "D3", "B4"]


def test_a_placement_may_be_typed_as_its_answers_and_a_wrong_form_is_refused():
    typed = 'Cruiser,"je parle, tu parles, elle parle"\nDestroyer,nous sommes - vous êtes\n'
    typed += "Destroyer,je peux,tu peux\n"
    assert run_json("validate", saved(typed), *VERBS)["valid"]
    error = run("validate", saved(typed.replace("tu peux", "tu peut")), *VERBS, code=2).stderr
    assert "line 3" in error and '"tu peut" is not a square, or is a wrong answer' in error
    assert "Another square is typed tu es." in error


def test_blank_labels_are_written_before_anything_is_hidden():
    sheet, *_, rules = kit("--rules", "mini", "--labels", "blank")
    assert rules.text.index("Write a label") < rules.text.index("Hide your ships")
    assert sheet.says("Write a label in each space")


@pytest.mark.parametrize(("corner", "right"), [("×", int.__mul__), ("+", int.__add__)])
def test_a_wrong_sum_in_the_teachers_table_is_pointed_out(corner, right):
    assert read_labels(sums(corner, right))[1] == []
    slip = sums(corner, lambda a, b: 99 if (a, b) == (7, 8) else right(a, b))
    said = run("kit", "--rules", "mini", "--labels", slip, "--parts", "answers", "-o", "a.pdf")
    assert f'1 answer to check, such as "7 {corner} 8 = 99"' in said.stderr


def test_a_key_shows_no_false_form():
    typed = "Cruiser,je parle,tu parles,il parle\nDestroyer,je finis,tu finis"
    run("validate", saved(typed), *VERBS, "--key", "key.pdf", code=1)
    (key,) = pages("key.pdf")
    assert key.says("je + finir, tu + finir")
    assert not key.says("je parler") and not key.says("je finir")


@pytest.mark.parametrize("call", ["{}x{}={}, ", "{} x {} = {}, ", "{} × {} = {} "])
def test_a_sum_may_be_typed_with_its_product_which_must_be_right(call):
    tables = ("--rules", "mini", "--labels", LESSONS / "times-tables.csv")
    force = [("Cruiser", 3, (3, 4, 5)), ("Destroyer", 5, (3, 4)), ("Destroyer", 7, (3, 4))]
    typed = "\n".join(
        f"{unit}: " + "".join(call.format(a, b, a * b) for a in across) for unit, b, across in force
    )
    report = run_json("validate", saved(typed), *tables)
    assert report["valid"] and not report["notes"]
    said = run("validate", saved(typed.replace("28", "27")), *tables, code=2).stderr
    assert f'"{call.format(4, 7, 27).strip(", ")}" is not a square' in said


def test_a_wrong_form_is_not_taken_for_part_of_a_units_name():
    typed = 'Ship,Squares\nDestroyer,"vous sommes, ils sont"'
    assert '"vous sommes" is not a square' in run("validate", saved(typed), *VERBS, code=2).stderr


def sums_typed(call, wrong=None):
    """A legal force of `mini`, typed as sums, and labels that are two lists with no answers."""
    force = [("Cruiser", 3, (3, 4, 5)), ("Destroyer", 5, (3, 4)), ("Destroyer", 7, (3, 4))]
    rows = [
        f"{unit};" + ", ".join(call.format(a, b, wrong or a * b) for a in across)
        for unit, b, across in force
    ]
    labels = saved("across,down\n" + "".join(f"{n},{n}\n" for n in range(2, 10)), "labels.csv")
    return saved("\n".join(rows)), "--rules", "mini", "--labels", labels


def test_a_product_is_read_and_checked_where_the_labels_have_no_answers():
    report = run_json("validate", *sums_typed("{} x {} = {}"))
    assert report["valid"] and not report["notes"]
    said = run("validate", *sums_typed("{} x {} = {}", wrong=8), code=2).stderr
    assert '"3 x 3 = 8" is not a square' in said


@pytest.mark.parametrize("call", ["{}x{} is {}", "{}x{} {}", "{} x {} → {}", "{}x{}: {}"])
def test_a_product_is_never_taken_for_half_of_a_square(call):
    assert run("validate", *sums_typed(call), code=None).exit_code != 1


def test_a_lessons_own_word_is_no_sign_of_another_language():
    said = run("validate", saved("Destroyer: je suis, tu est"), *VERBS, code=2).stderr
    assert "wrong answer" in said and "--language" not in said


@pytest.mark.parametrize(
    "cruiser",
    [
        "3x7=21, 4x7=27, 5x7=35",
        '"3x7=21, 4x7=27, 5x7=35"',
        "3x7=21 4x7=27 5x7=35",
        "3x7=21, 5x7=35, 4x7=27",
        "3x7-5x7, 4x7=27",
    ],
)
def test_a_wrong_product_is_refused_though_the_units_ends_are_right(cruiser):
    typed = saved(f"Cruiser,{cruiser}\nDestroyer,3x3 4x3\nDestroyer,3x5 4x5")
    tables = ("--rules", "mini", "--labels", LESSONS / "times-tables.csv")
    assert '"4x7=27" is not a square' in run("validate", typed, *tables, code=2).stderr


@pytest.mark.parametrize("sign", "×+")
def test_a_table_of_sums_has_its_sign_in_the_corner_of_both_grids(sign):
    labels = sums(sign, lambda a, b: a * b if sign == "×" else a + b)
    (sheet,) = kit("--rules", "mini", "--labels", labels, "--parts", "sheets", "--player", 1)
    assert sheet.text.split().count(sign) == 2
