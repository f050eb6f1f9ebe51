"""Due times and weights, the one total, and two commands at once."""

import threading
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from homework.course.folder import read_notebook
from homework.course.policy import Policy
from homework.course.students.register import Register
from homework.marking import marking_page
from homework.platforms.times import read_time
from homework.reports.totals import Results, total

DUE = "--due", "2026-03-01 12:00", "--zone", "America/New_York", "--late-penalty", "10"


@pytest.fixture
def late(office):
    """Ada has 8 of 10, and is a day and five minutes late."""
    office.download({"hw1_ada_attempt_2026-03-02-12-05-00_hw1.ipynb": office.version("Mine.")})
    office.finish("ada", 2)
    office.say("policy", "hw1", *DUE)
    return office


def one_total(office):
    """The total and the maximum, after a check that every report agrees on them."""
    table = office.file("marks.csv", "Username,hw1 [Total Pts: 10 Score] |1\nada,")
    office.say("upload", "hw1", table)
    row, term = office.rows()["ada"], office.rows("term")["ada"]
    uploaded = (office.course.root / "upload/hw1/marks.csv").read_text().split(",")[-1].strip()
    assert row["total"] == term["hw1"] == term["total"] == uploaded and row["max"] == term["max"]
    assert f"{row['total']} of {row['max']} points</strong>." in office.feedback("ada")
    return row["total"], row["max"]


def test_a_penalty_an_extension_and_a_corrected_time(late):
    assert one_total(late) == ("6", "10")
    assert late.rows()["ada"]["late penalty"] == "2"
    assert "late: 2 day(s), 2 point(s) off" in late.feedback("ada")
    late.say("extend", "hw1", "ada", "2026-03-02 17:05 UTC")
    assert one_total(late) == ("8", "10")
    late.say("received", "hw1", "ada", "2026-03-02 12:06")
    late.download({"hw1_ada_attempt_2026-03-09-12-05-00_hw1.ipynb": late.version("Mine.")})
    assert one_total(late) == ("7", "10")  # the same notebook again is no later


def test_a_penalty_set_in_nbgrader_stands_in_place_of_the_policys(late):
    with late.course.gradebook() as gradebook:
        gradebook.find_submission_notebook("hw1", "hw1", "ada").late_submission_penalty = 0.5
        gradebook.db.commit()
    assert one_total(late) == ("7.5", "10")


def test_the_maximum_follows_a_dropped_or_reweighted_problem(late):
    late.mark("ada", "2b", None)
    late.say("policy", "hw1", "--drop", 2, "--due", "none")
    assert one_total(late) == ("5", "7")
    assert late.rows()["ada"]["problem 2"] == "dropped" and late.rows()["ada"]["status"] == "ok"
    late.mark("ada", "2b", 1)
    late.say("policy", "hw1", "--reset", 2, "--points", "1=10")
    assert one_total(late) == ("10.14", "13")


def test_times_come_from_moodles_worksheet_and_canvas_gives_only_a_flag(office):
    office.say("policy", "hw1", *DUE)
    names = ["ada_LATE_1_90_", "bo_2_91_", "Cy_3_assignsubmission_file_", "di_"]
    said = office.download({f"{name}hw1.ipynb": office.version("Mine.") for name in names})
    assert "for want of one (see `received`): Cy; di." in said
    header = "Identifier,Full name,Grade,Last modified (submission)"
    office.roster(f'{header}\nParticipant 3,Cy,,"Tuesday, 3 March 2026, 1:00 PM"', "--set", "hw1")
    assert office.totals() == {"ada": "4", "bo": "5", "Cy": "2", "di": "5"}


@pytest.mark.parametrize("is_worksheet_first", [True, False])
def test_only_new_contents_make_work_late_in_moodle(office, monkeypatch, is_worksheet_first):
    def collect(day, words):
        """Cy hands in at 11:00, and the download is graded two days later."""
        clock = SimpleNamespace(now=lambda: datetime(2026, 3, day + 2, 11))
        monkeypatch.setattr("homework.course.students.intake.datetime", clock)
        header = "Identifier,Full name,Grade,Last modified (submission)"
        worksheet = f"{header}\nParticipant 3,Cy,,{day} March 2026 11:00"
        if is_worksheet_first:
            office.roster(worksheet, "--set", "hw1")
        office.download({"Cy_3_assignsubmission_file/hw1.ipynb": office.version(words)})
        office.roster(worksheet, "--set", "hw1")
        return office.rows()["Cy"]["late penalty"]

    office.say("policy", "hw1", *DUE)
    assert [collect(1, "Mine."), collect(4, "Mine."), collect(5, "Better.")] == ["0", "0", "4"]
    assert collect(9, "Better.") == "4"


@pytest.mark.parametrize(
    ("time", "days"),
    [
        ("2026-03-28T23:59:59", 0),
        ("2026-03-29T00:00:00", 1),
        ("2026-03-28T19:00:00-05:00", 1),
        ("2026-03-30T00:59:00", 1),  # the clocks went forward, so this is 24 hours on
        ("2026-03-30T01:00:00", 2),
    ],
)
def test_days_late(time, days):
    assert Policy(zone="Europe/London").days_late(time, "2026-03-28T23:59:00") == days


def test_a_penalty_stops_at_zero():
    assert total({"1a": 3}, {"1": 10}, Policy(late_penalty=25), days_late=2).points == 0


@pytest.mark.parametrize(
    ("zone", "hours"),
    [("UTC-5", -5), ("GMT+1", 1), ("utc + 05:30", 5.5), ("UTC\N{MINUS SIGN}8", -8), ("-0500", -5)],
)
def test_an_offset_is_east_of_greenwich(zone, hours):
    assert read_time(f"2026-10-30 17:00 {zone}").utcoffset() == timedelta(hours=hours)


def test_each_command_says_the_time_that_it_understood(late):
    for command in (
        ("policy", "hw1", "--due"),
        ("extend", "hw1", "ada"),
        ("received", "hw1", "ada"),
    ):
        said = late.say(*command, f"2026-10-30 17:0{len(command[0])} UTC-5")
        assert f"2026-10-30 18:0{len(command[0])} America/New_York (UTC-0400)" in said


def test_an_extension_never_shortens(late):
    late.say("extend", "hw1", "ada", "2026-03-02 09:00")
    assert "the class's time counts" in late.say("policy", "hw1", "--due", "2026-03-06 12:00")
    assert one_total(late) == ("8", "10")


def test_a_newer_version_is_no_earlier_than_the_one_that_it_replaces(late):
    late.say("grade", "hw1", late.file("a.ipynb", late.version("Better.")), "--student", "ada")
    assert one_total(late) == ("6", "10")
    assert "may be later still" in late.rows()["ada"]["status"]
    late.say("received", "hw1", "ada", "2026-03-03 12:05")
    assert one_total(late) == ("5", "10")
    assert "may be later still" not in late.rows()["ada"]["status"]


def test_only_new_contents_make_work_late_in_canvas(office):
    office.say("policy", "hw1", *DUE)
    notebook = office.version("Mine.")
    office.download({"bo_2_90_hw1.ipynb": notebook, "bo_2_91_IMG_1.JPG": b"one"})
    office.finish("bo", 2)
    office.download({"bo_LATE_2_92_hw1-1.ipynb": notebook, "bo_LATE_2_93_IMG_1-1.JPG": b"one"})
    assert (office.rows()["bo"]["total"], office.rows()["bo"]["status"]) == ("8", "ok")
    office.say("received", "hw1", "bo", "2026-03-01 11:00")
    office.download({"bo_LATE_2_94_hw1-2.ipynb": notebook, "bo_LATE_2_95_IMG_2.JPG": b"two"})
    assert office.rows()["bo"]["total"] == "7"
    assert "Canvas says late" in office.rows()["bo"]["status"]


@pytest.mark.parametrize(
    "text",
    ["01/02/2026 10:00", "2026-03-01", "17:00", "2026-03-01 9:00 EST", "2026-03-01 9:00 MSK"],
)
def test_an_unclear_time_is_not_read(text):
    assert read_time(text) is None


def test_an_unsound_policy_is_refused(office):
    for options, cause in [
        (DUE[:2], "needs --zone"),
        (DUE[4:], "needs --due"),
        ((*DUE[:3], "Mars/Olympus"), "is no time zone"),
        (("--drop", 3), "no problem 3"),
        (("--drop", 1, 2), "every problem"),
    ]:
        assert cause in office.say("policy", "hw1", *options, status=1)
    assert office.say("policy", "hw1") == "hw1 is out of 10\n"


def test_a_second_command_waits_for_the_first(office):
    path = office.file("ada.ipynb", office.version("Mine."))
    second = threading.Thread(target=office.run, args=("grade", "hw1", path))
    with office.course.lock():
        second.start()
        while second.is_alive() and "Waiting for another" not in office.capsys.readouterr().err:
            second.join(0.05)
        assert second.is_alive() and office.course.students("hw1") == []
    second.join()
    assert office.rows()["ada"]["total"] == "5"


def test_an_upload_that_is_doubtful_or_out_of_date_is_named(office):
    office.download({"ngbo_LATE_3_9001_hw1.ipynb": office.version("Mine.")})
    office.finish("ngbo", 4)
    office.say("policy", "hw1", "--due", "2026-10-30 17:00", "--zone", "UTC")
    assert "look first:\n  ngbo: Canvas says late" in office.say("upload", "hw1")
    assert "out of date" not in office.say("grade", "hw1")
    assert "out of date" in office.say("policy", "hw1", "--drop", "2")
    office.mark("ngbo", "1b", 3)
    assert "out of date" not in office.say("upload", "hw1")


def test_the_markers_page_shows_the_total_of_the_table(office):
    office.download({"ngbo_LATE_3_9001_hw1.ipynb": office.version("Mine.")})
    office.mark("ngbo", "1b", 4)
    due = ("--due", "2026-10-30 17:00", "--zone", "UTC", "--late-penalty", "10")
    office.say("policy", "hw1", *due, "--drop", "2")
    path = office.course.notebook("autograded", "hw1", "ngbo")
    about = {"assignment_id": "hw1", "student": "ngbo", "index": 0}
    page = marking_page(read_notebook(path), about | {"metadata": {"path": str(path.parent)}})
    assert office.rows()["ngbo"]["total"] == "6.3"
    assert "6.3 of 7 points</strong>; late: 1 day(s), 0.7 point(s) off; problem 2 is" in page
    assert page.count("needs no mark") == 2


def test_a_student_is_not_told_what_is_for_the_instructor(office):
    office.say("policy", "hw1", *DUE)
    office.download({"ngbo_3_9001_hw1.ipynb": office.version("Mine.")})
    office.finish("ngbo", 4)
    office.download({"ngbo_LATE_3_9002_hw1.ipynb": office.version("Better.")})
    result = Results(office.course, "hw1", Register(office.course)).by_student["ngbo"]
    assert result.for_student == ["resubmitted", "late: 1 day(s), 1 point(s) off"]
    assert len(result.doubts) == 2
