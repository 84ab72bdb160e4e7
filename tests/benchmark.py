"""Speed and memory, as ratios of whole processes: python tests/benchmark.py [SECONDS]

Each command takes turns with the one that it is compared with, so that a busy moment slows both
alike. They do so for SECONDS, and the ratio is the median of those pairs. It needs Linux.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median
from string import ascii_lowercase, ascii_uppercase

DATA = Path(__file__).resolve().parent / "data"
PAPERGEN = [sys.executable, str(Path(sys.executable).with_name("papergen"))]
FEWEST_PAIRS = 5
GAME = ["--game", "LSA15-7-25Q"]
FLOOR = """
import click
from font_source_sans_pro import font_files_ttf
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

pdfmetrics.registerFont(ttfonts.TTFont("Sans", font_files_ttf["SourceSansPro"]))
canvas = Canvas("floor.pdf", pagesize=(842, 595))
for page in range(4):
    canvas.setFont("Sans", 9)
    for left in (40, 440):
        canvas.grid([left + 24 * n for n in range(16)], [150 + 24 * n for n in range(16)])
        for n in range(15):
            canvas.drawString(left + 24 * n + 9, 514, chr(65 + n))
            canvas.drawString(left - 14, 494 - 24 * n, str(n + 1))
    canvas.showPage()
canvas.save()
"""
FILES = [f"{number}.csv" for number in range(300)]
NAMES = [f"{a}{b}na {b.upper()}{a.lower()}son" for a in ascii_uppercase for b in ascii_lowercase]
PUZZLES = ["puzzles", "--count", "12", "--seed", "1", "-o", "puzzles.pdf", "--level"]
RULE_SETS = ("land-sea-air", "navy", "classic", "russian", "skirmish", "mini")

# name: (arguments, compared with, most times that, most megabytes)
CASES = {
    "kit": (["kit", "-o", "kit.pdf"], "floor", 1.8, 40),
    "kit as PNG": (["kit", "-o", "kit.png"], "kit", 4, None),
    "kit in German": (["kit", "--language", "de", "-o", "kit.pdf"], "kit", 1.2, None),
    "kit in Russian": (["kit", "--language", "ru", "-o", "kit.pdf"], "kit", 1.2, None),
    "map": (["map"], "floor", 0.8, None),
    "validate": (["validate", FILES[0]], "floor", 1.8, None),
    "validate 300": (["validate", *FILES], "validate", 10, None),
    "a sheet of 300": (["validate", "class.csv", "--summary"], "validate", 6, None),
    "kit 48x48": (["kit", "--size", "48", "-o", "kit.pdf"], "kit", 3, None),
    "class of 30": (["kit", "--class-list", "30.txt", "-o", "kit.pdf"], "kit", 3, None),
    "class of 300": (["kit", "--class-list", "300.txt", "-o", "kit.pdf"], "class of 30", 10, None),
    # The aim is 3, which plain code has not reached. This only guards against getting slower.
    "12 medium puzzles": ([*PUZZLES, "medium"], "kit", 4.5, None),
    "12 hard puzzles": ([*PUZZLES, "hard"], "kit", 10, None),
    "5 rounds of 30": (
        ["kit", "--class-list", "30.txt", "--rounds", "5", "-o", "kit.pdf"],
        "kit",
        7,
        100,
    ),
    "100 games": (["kit", "--games", "100", "-o", "kit.pdf"], "kit", 7, 150),
    "500 games": (["kit", "--games", "500", "-o", "kit.pdf"], "100 games", 5, None),
}
# Each of these is refused or answered within 3 seconds. A file is a line and its repeats.
BAD_OPTIONS = ("--size 8", "--size 10", "--size 11 --seed 1", "--size 52 --land 1 --seed 1")
BAD_FILES = {
    "a huge range": ("Cruiser,A1-ZZZZ99999999", 1),
    "over 1 MB": ("x" * 1024, 2000),
    "1 MB of ranges": ("Cruiser,A1-AZ52", 65_000),
    "4,900 pairs of ends": ("Submarine,A1,Z99", 4900),
    "4,900 small units": ("Aircraft,A1,Z99", 4900),
    "1 MB of marks": ("x,x,x,x,x", 100_000),
    "1 MB of commas": (",,,", 260_000),
    "1 MB of words": ("ab " * 130, 2600),
    "20,000 words": ("word{} near B2", 6600),
    "an unclosed bracket": ("Cruiser,A1 (" + "a" * 120_000, 1),
    "unclosed brackets": ("Cruiser A1 " + "(abc" * 30_000, 8),
    "one long word": ("A1" * 500_000, 1),
    "9,000 titles": ("Title number {}", 9000),
    "4,000 players": ("Player {},Cruiser,A1-D1", 4000),
    "9,000 shots": ("1,B2,miss", 9000),
}


def measure(command):
    """Seconds, megabytes and the exit code."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    return time.perf_counter() - start, usage.ru_maxrss / 1024, child.returncode


def write_placements():
    script = (
        "import sys; from papergen.cli.main import cli\n"
        f"for name in sys.argv[1:]: cli(['place', *{GAME}, '-o', name], standalone_mode=False)"
    )
    subprocess.run([sys.executable, "-c", script, *FILES], check=True, stdout=subprocess.DEVNULL)


def write_class_sheet():
    """A form's export of the placements, with a row for each."""
    forces = [[line.split(",") for line in Path(f).read_text().splitlines()[1:]] for f in FILES]
    questions = [f"Where is your {unit}?" for unit, _ in forces[0]]
    rows = [["Timestamp", "Name", "Game code", *questions]]
    for name, force in zip(NAMES, forces, strict=False):
        rows.append(["2026/03/02 10:11", name, GAME[1], *(squares for _, squares in force)])
    Path("class.csv").write_text("".join(",".join(row) + "\n" for row in rows))


def write_class_lists():
    for count in (30, 300):
        Path(f"{count}.txt").write_text("\n".join(["Name", *NAMES[:count]]))


def kit_size():
    measure([*PAPERGEN, "kit", *GAME, "-o", "kit.pdf"])
    kilobytes = os.path.getsize("kit.pdf") / 1000
    print(f"{'the PDF of a kit':<32}{kilobytes:6.0f} kB (at most 200)")
    return kilobytes < 200


def pairs_of_runs(base, command, seconds):
    """Measurements of two commands in turn, for about so long."""
    measure(command)  # This only warms the caches.
    pairs, end = [], time.monotonic() + seconds
    while len(pairs) < FEWEST_PAIRS or time.monotonic() < end:
        pairs.append((measure(base), measure(command)))
    return pairs


def ratios(seconds):
    commands = {"floor": [sys.executable, "-c", FLOOR]}
    commands |= {name: PAPERGEN + case[0] for name, case in CASES.items()}
    for name, (_, base, most, most_memory) in CASES.items():
        pairs = pairs_of_runs(commands[base], commands[name], seconds)
        ratio = median(run[0] / base_run[0] for base_run, run in pairs)
        times, memories, codes = zip(*(run for _, run in pairs), strict=True)
        figures = f"{median(times):6.3f} s {max(memories):4.0f} MB {ratio:6.2f} x {base}"
        print(f"{name:<32}{figures} (at most {most})")
        yield ratio <= most and max(memories) < (most_memory or 1000) and not any(codes)


def tight_maps():
    times = []
    for case in json.loads((DATA / "tight-maps.json").read_text()):
        Path("map.txt").write_text("\n".join(case["rows"]))
        seconds, _, code = measure([*PAPERGEN, "map", "--map", "map.txt"])
        times.append(seconds)
        yield seconds <= 2 and code == (case["fit"] != "fits")
    print(f"{'slowest tight map':<32}{max(times):6.3f} s (at most 2)")


def single_puzzles():
    """One puzzle of each rule set and level, for three seeds. A quick refusal counts too."""
    times = []
    for rules, level, seed in product(RULE_SETS, ("easy", "medium", "hard"), "123"):
        options = f"--rules {rules} --variant no-touch --level {level} --seed {seed} --count 1"
        seconds, _, code = measure([*PAPERGEN, "puzzles", *options.split(), "--json"])
        times.append(seconds)
        yield seconds <= 5 and code in (0, 1)
    print(f"{'slowest single puzzle':<32}{max(times):6.3f} s (at most 5)")


def refusals():
    commands = {f"kit {options}": ["kit", *options.split()] for options in BAD_OPTIONS}
    for name, (line, repeats) in BAD_FILES.items():
        with open(name, "w") as file:
            file.writelines(line.format(number) + "\n" for number in range(repeats))
        commands[name] = ["validate", name, *GAME]
        commands[f"{name}, as a log"] = ["referee", FILES[0], "--shots", name]
        commands[f"{name}, as a map"] = ["map", "--map", name]
    for name, arguments in commands.items():
        seconds, memory, code = measure(PAPERGEN + arguments)
        print(f"{name:<32}{seconds:6.3f} s {memory:4.0f} MB (at most 3 s)")
        yield seconds <= 3 and code in (0, 1, 2)


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    os.environ["PAPERGEN_LANGUAGE"] = "en"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        write_placements()
        write_class_sheet()
        write_class_lists()
        seconds = float(sys.argv[1]) if sys.argv[1:] else 20
        met = [*ratios(seconds), kit_size(), *tight_maps(), *single_puzzles(), *refusals()]
    print("Every target is met." if all(met) else "A target is missed.")
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
