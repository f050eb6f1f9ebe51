"""No guess at who is who, and a way back from every change."""

import shutil

import pytest

ROSTER = """\
Student,ID,SIS User ID,SIS Login ID,Section
Ada Li,1,007,ada1,A
Ada Li,2,008,ada2,A
Bo Ng,3,009,bo,A
=Cy,4,010,cy,A
"""


def test_a_file_without_a_name_waits_and_takes_nobodys_marks(office):
    first = office.file("Downloads/hw1.ipynb", office.version("Ada's."))
    assert "Whose are these?" in office.say("grade", "hw1", first)
    assert office.rows() == {}
    office.say("assign", "hw1", office.tickets()["hw1.ipynb"], "Ada")
    assert office.totals() == {"Ada": "5"}
    office.finish("Ada", 4)
    assert "Whose" not in office.say("grade", "hw1", first)

    first.write_bytes(office.version("Bo's, under the same name."))
    assert "Whose are these?" in office.say("grade", "hw1", first)
    second = office.file("Downloads/hw1 (1).ipynb", office.version("Cy's."))
    office.say("grade", "hw1", second, "--student", "Cy")
    assert office.totals() == {"Ada": "10", "Cy": "5"}


def test_a_doubtful_folder_or_a_stray_file_makes_no_student(office):
    files = dict.fromkeys(["gus.ipynb", "tuesday/hana.ipynb"], office.version("Mine."))
    office.download(files | {"gus proofs.pdf": b"%PDF", "gus.png": b"", "notes.txt": b""})
    assert list(office.rows()) == ["gus"]
    tickets = office.tickets()
    assert set(tickets) == {"tuesday/hana", "gus proofs", "notes"}
    office.say("assign", "hw1", tickets["gus proofs"], "gus")
    assert [p.name for p in office.course.attachments("hw1", "gus")] == [
        "gus proofs.pdf",
        "gus.png",
    ]
    office.say("assign", "hw1", tickets["tuesday/hana"], "--discard")
    assert list(office.tickets()) == ["notes"]
    office.say("restore", 2)
    assert list(office.tickets()) == ["notes", "tuesday/hana"]


def test_a_date_in_two_files_names_does_not_make_them_one_students(office):
    office.download({f"{n}_2026_11_hw1.ipynb": office.version(n) for n in ("ada", "bo")})
    assert office.current("ada") == office.version("ada") and list(office.tickets()) == ["bo"]


def test_a_roster_matches_ids_and_logins_and_only_suggests_names(office):
    office.roster(ROSTER)
    names = ["liada_2_90_hw1.ipynb", "ADA1.ipynb", "Bo Ng.ipynb", "Ada Li.ipynb", "di_5_91_a.ipynb"]
    said = office.download({name: office.version(name) for name in names})
    assert "Ada Li.ipynb; perhaps Ada Li or Ada Li (008)" in said
    assert office.current("Ada Li (008)") == office.version(names[0])
    assert office.totals() == {"'=Cy": "", "Ada Li": "5", "Ada Li (008)": "5", "Bo Ng": ""}
    assert [row["id"] for row in office.rows().values()] == ["010", "007", "008", "009"]

    office.say("assign", "hw1", "--suggested")
    assert set(office.tickets()) == {"Ada Li", "di"}
    assert "no student Di" in office.say("assign", "hw1", office.tickets()["di"], "Di", status=1)
    office.roster(ROSTER + "Di,5,011,di,A\n")
    office.say("assign", "hw1", office.tickets()["Ada Li"], "008")
    office.download({name: office.version("Again.") for name in names[2:4]})
    assert office.current("Bo Ng") == office.version("Again.")  # remembered
    assert list(office.tickets()) == ["Ada Li"]  # which two bear
    assert office.totals()["Di"] == "5"


def test_a_wrong_confirmation_can_be_undone(office):
    office.roster(ROSTER)
    files = {"55-801 - Ada Li - Mar 1, 2026 1205 PM - hw1.ipynb": office.version("Mine.")}
    office.download(files)
    office.say("assign", "hw1", office.tickets()["Ada Li"], "ada1")
    office.say("restore", 2)
    office.say("assign", "hw1", office.tickets()["Ada Li"], "ada2")
    assert "Whose" not in office.download(files)
    assert [key for key, total in office.totals().items() if total] == ["Ada Li (008)"]


def test_moodles_ids_belong_to_one_set(office, altered_masters, small_master):
    masters = altered_masters("A scaled sum", "A sum")
    (masters / "hw2.md").write_text(small_master, "utf-8")
    office.release(masters=masters)
    for name, ada, bo in (("hw1", 31, 32), ("hw2", 32, 31)):
        blank = office.course.notebook("release", name).read_bytes()
        said = office.download({f"Ada Li_{ada}_assignsubmission_file_/k.ipynb": blank}, name)
        assert ("Whose are these?" in said) == (name == "hw2")
        rows = f"Participant {ada},Ada Li,ada@example.edu,\nParticipant {bo},Bo,bo@example.edu,"
        office.roster(f"Identifier,Full name,Email address,Grade\n{rows}", "--set", name)
    office.say("grade", "hw2")
    ada, bo = office.rows("term").values()
    assert list(ada.values()) == ["Ada Li", "5", "5", "10", "20", "ok", "ada@example.edu"]
    assert bo["status"] == "hw1: nothing handed in; hw2: nothing handed in"


def test_a_wrong_roster_or_worksheet_can_be_put_right(office):
    worksheet = "Identifier,Full name,Email address,Grade\nParticipant {},Ada,ada@example.edu,"
    office.roster(ROSTER)
    office.say("restore", 1)
    office.roster(worksheet.format(41), "--set", "hw1")
    assert "1 had other ids" in office.roster(worksheet.format(31), "--set", "hw1")
    assert office.say("students").splitlines() == [
        "Ada  [email:ada@example.edu, moodle-hw1:31]  handed in nothing",
        "1 student(s).",
    ]


def test_two_with_one_name_stay_two_without_a_roster(office):
    names = [f"Ada Li_{n}_assignsubmission_file_/hw1.ipynb" for n in (31, 32)]
    office.download({name: office.version(name) for name in names})
    office.download({names[1]: office.version("Again.")})
    assert office.current("Ada Li") == office.version(names[0])
    assert office.current("Ada Li (32)") == office.version("Again.")


@pytest.fixture
def marked(office):
    office.download({"ada.ipynb": office.version("Ada's."), "bo.ipynb": office.version("Bo's.")})
    office.finish("ada", 3)
    office.comment("ada", "Well argued.")
    return office


def test_rename_and_remove_keep_everything_and_can_be_undone(marked):
    marked.download({"ada.ipynb": marked.version("Better.")})
    before = marked.rows()["ada"]
    assert "merge" in marked.say("rename", "ada", "BO", status=1)
    marked.say("rename", "ada", "Ada Li")
    marked.download({"ada.ipynb": marked.version("Better.")})
    assert marked.rows()["Ada Li"] == before | {"student": "Ada Li"}
    marked.say("remove", "Ada Li")
    assert list(marked.rows()) == list(marked.rows("term")) == ["bo"]
    with marked.course.gradebook() as gradebook:
        assert [student.id for student in gradebook.students] == ["bo"]
    assert "remove Ada Li" in marked.say("restore")
    marked.say("restore", 2)
    assert "Well argued." in marked.feedback("Ada Li")
    marked.say("restore", 1)
    assert marked.rows()["ada"] == before and len(marked.rows()) == 2
    assert len(list(marked.course.root.glob("submitted/ada/hw1/earlier/*"))) == 1


def test_remove_leaves_nothing_of_a_student_outside_undo(office):
    for number, scan in enumerate((b"first", b"second")):
        files = {f"quill_1_9{number}_hw1.ipynb": office.version("Quill's.")}
        files |= {f"quill_1_9{number}_proof.png": scan, "bo_2_80_proof.png": b"Bo's"}
        office.download(files)
    office.finish("quill", 2)
    office.comment("quill", "Well argued, Quill.")
    office.say("upload", "hw1")
    assert len(list(office.course.scan_cache.iterdir())) == 3
    office.say("remove", "quill")
    shutil.rmtree(office.course.undo_folder)
    assert len(list(office.course.scan_cache.iterdir())) == 1
    for path in office.course.root.rglob("*"):
        content = path.read_bytes() if path.is_file() else b""
        assert b"quill" not in (path.name.encode() + content).lower(), path


def test_a_merge_keeps_both_versions_and_flags_the_marks_that_it_carries(marked):
    marked.say("merge", "ada", "bo")
    row = marked.rows()["bo"]
    assert (row["total"], row["status"]) == ("9", "changed since marked: 1b")
    assert "Well argued." in marked.feedback("bo")
    marked.download({"ada.ipynb": marked.version("Ada's.")})
    assert marked.totals() == {"bo": "9"} and marked.current("bo") == marked.version("Bo's.")
    marked.say("restore", 1)
    assert marked.totals() == {"ada": "9", "bo": "5"}


def test_a_roster_that_comes_late_joins_logins_and_offers_names(marked):
    said = marked.roster("Name,Username\nAda,al7\nBo Ng,bo\n")
    assert "ada is perhaps Ada (al7)" in said
    marked.say("merge", "--suggested")
    assert marked.totals() == {"Ada (al7)": "9", "bo": "5"}


def test_a_batch_is_withdrawn_and_brought_back(marked):
    before = marked.totals(), marked.rows()
    wrong = marked.version("Other.").replace(b"hw1", b"hw2")
    files = {"ada.ipynb": marked.version("Other."), "bo.ipynb": wrong, "bo.pdf": b"%PDF"}
    assert "This is batch 2" in marked.download(files | {"cy.ipynb": wrong, "hw2.ipynb": wrong})
    assert marked.course.attachments("hw1", "bo") == []
    after = marked.rows()
    assert "download.zip, 4 submission(s)" in marked.say("withdraw", "hw1")
    marked.say("withdraw", "hw1", 2)
    assert (marked.totals(), marked.rows()) == before and marked.tickets() == {}
    marked.say("restore", 1)
    assert marked.rows() == after and list(marked.tickets()) == ["hw2.ipynb"]

    marked.finish("bo", 2)
    marked.download({"cy.ipynb": marked.version("Cy's.")})
    assert "later batch changed their work: cy" in marked.say("withdraw", "hw1", 2)
    assert marked.totals() == {"ada": "9", "bo": "8", "cy": "5"}


@pytest.mark.parametrize(
    ("names", "students", "questions"),
    [
        (["monday/gus.ipynb", "tuesday/hana.ipynb"], set(), {"monday/gus", "tuesday/hana"}),
        (["late/hw1.ipynb"], set(), {"late/hw1.ipynb"}),
        (["Mark 2/hw1.ipynb", "3 May/hw1.ipynb"], {"Mark 2"}, {"3 May/hw1.ipynb"}),
        (["late/gus.ipynb", "extra/hana.ipynb"], {"gus"}, {"extra/hana"}),
        (["group 1/hw1.ipynb", "ada/hw1.ipynb"], {"ada"}, {"group 1/hw1.ipynb"}),
    ],
)
def test_a_folder_that_says_when_is_not_a_student(office, names, students, questions):
    said = office.download({name: office.version(name) for name in names})
    assert (set(office.rows()), set(office.tickets())) == (students, questions)
    listed = said.partition("files and folders: ")[2].partition(".\n")[0]
    assert set(filter(None, listed.split("; "))) == students


def test_a_name_that_two_bear_is_refused_in_a_command(office):
    office.roster(ROSTER)
    assert "say ada1 or Ada Li (008)" in office.say("remove", "Ada Li", status=1)
    assert "remove Ada Li." in office.say("remove", "ada1")


TEAMS = """\
Identifier,Full name,Email address,Status,Group,Grade
Participant 11,Ada Li,ada@example.edu,Submitted for grading,Team Red,
Participant 12,Bo Ng,bo@example.edu,Submitted for grading,Team Red,
Participant 13,Cy Oz,cy@example.edu,No submission,Team Blue,
"""
RED = "Team Red_13_assignsubmission_file/hw1.ipynb"


@pytest.mark.parametrize("is_worksheet_first", [True, False])
def test_a_moodle_groups_work_goes_to_its_members(office, is_worksheet_first):
    if is_worksheet_first:
        office.roster(TEAMS, "--set", "hw1")
    office.download({RED: office.version("Ours.")})
    office.finish("Ada Li" if is_worksheet_first else "Team Red", 2)
    office.roster(TEAMS, "--set", "hw1")
    bo = "5" if is_worksheet_first else "8"
    assert office.totals() == {"Ada Li": "8", "Bo Ng": bo, "Cy Oz": ""}
    office.say("upload", "hw1")  # some versions of Moodle would hand a page for 13 to Cy
    assert not (office.course.upload_folder("hw1") / "feedback.zip").exists()
    if not is_worksheet_first:
        office.say("restore", 1)
        assert office.totals() == {"Team Red": "8"}


@pytest.mark.parametrize(
    ("roster", "path", "sender"),
    [
        (TEAMS.replace("Group", "Other"), RED, "Team Red"),
        (ROSTER.replace("Ada Li,2", "Cy Oz,2"), "teamred_3_90_hw1.ipynb", "teamred"),
    ],
    ids=["moodle", "canvas"],
)
def test_a_group_whose_members_are_unknown_is_asked_about_once(office, roster, path, sender):
    office.roster(roster, "--set", "hw1")
    office.download({path: office.version("Ours.")})
    assert "single suggestion" in office.say("assign", "hw1", "--suggested", status=1)
    office.say("assign", "hw1", office.tickets()[sender], "Ada Li", "Bo Ng")
    office.download({path.replace("_90_", "_91_"): (better := office.version("Better."))})
    assert office.course.students("hw1") == ["Ada Li", "Bo Ng"]
    assert office.current("Ada Li") == office.current("Bo Ng") == better


def test_a_roster_that_comes_late_does_not_hide_whose_name_work_had(office):
    office.download(dict.fromkeys(["blue_3_90_hw1.ipynb", RED], office.version("Ours.")))
    assert "the work of blue is now Bo Ng's" in office.roster(ROSTER)
    said = office.roster(TEAMS.replace("Group", "Other"), "--set", "hw1")
    assert "Cy Oz is left out: a download had that id for Team Red" in said


def test_a_command_takes_a_name_in_the_order_in_which_it_is_spoken(office):
    office.roster('Student,ID,Section\n"Li, Ada",1,A\n"Ng, Bo",2,A\n"Ng, Bo",3,A\n')
    assert "--new" in office.download({"scan.ipynb": office.version("Mine.")})
    ticket = office.tickets()["scan"]
    assert "could be Ng, Bo or Ng, Bo (3)" in office.say("assign", "hw1", ticket, "Bo Ng", status=1)
    office.say("assign", "hw1", ticket, "Ada Li")
    assert office.totals()["Li, Ada"] == "5"
