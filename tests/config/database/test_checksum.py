import sqlite3
from contextlib import closing
from random import Random

from config.database.checksum import seal, unseal
from config.database.drafts import draft_folder


def test_any_flipped_bit_is_noticed_and_the_file_stays_a_database(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "backup")) as database:
        database.executescript("CREATE TABLE sets (reps); INSERT INTO sets VALUES (5);")
    assert unseal(path)  # as a backup of the first release
    seal(path)
    sealed = path.read_bytes()
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT reps FROM sets").fetchall() == [(5,)]
    assert unseal(path)
    for bit in (*range(800), *Random(0).sample(range(8 * len(sealed)), 200)):
        damaged = bytearray(sealed)
        damaged[bit // 8] ^= 1 << bit % 8
        path.write_bytes(damaged)
        assert not unseal(path), bit


def test_a_dead_draft_goes_and_a_live_one_stays(tmp_path):
    (dead := tmp_path / ".draft-abcd1234").mkdir()
    (dead / "draft").write_text("half")
    with draft_folder(tmp_path) as first, draft_folder(tmp_path) as second:
        assert set(tmp_path.iterdir()) == {first, second}
