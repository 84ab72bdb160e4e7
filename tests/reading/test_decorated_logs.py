"""Whatever is typed round a log's shots, the ruling is right or the log is refused."""

import json

from tests.helpers import run, saved
from tests.reading.decorated_logs import FLEETS, decorated_log

SEEDS = range(120)
FEWEST_READ = 0.8  # of the logs. Some decorations really do leave doubt.


def test_no_decoration_changes_a_ruling_or_hides_a_lie():
    for name, fleet in FLEETS.items():
        saved(fleet, name)
    read = 0
    for log in map(decorated_log, SEEDS):
        shots = saved(log.text, "log.txt")
        command = ("referee", *log.placements, "--rules", "classic", "--shots", shots, "--json")
        result = run(*command, code=None)
        if result.exit_code != 2:
            assert log.is_ruled_rightly(json.loads(result.stdout)), log.text
            read += 1
    assert read >= FEWEST_READ * len(SEEDS)
