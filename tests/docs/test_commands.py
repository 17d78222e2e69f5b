import pytest

from tests.docs.commands import pages_with_commands, run_page


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", pages_with_commands(), ids=lambda page: page.name)
def test_the_manuals_commands_run(page, holdem):
    assert run_page(page, holdem)


def test_a_page_can_write_files_and_expect_a_failure(tmp_path, holdem):
    page = tmp_path / "page.md"
    page.write_text(
        "```toml file=bad.toml\nlevel_minuets = 3\n```\n"
        "```sh\nholdem not marked\n```\n"
        "```sh run\n# a comment\nholdem sim \\\n  bad.toml  # exits 2\n```\n"
    )
    assert "level_minutes" in run_page(page, holdem)["holdem sim bad.toml"].err


def test_a_command_that_fails_fails_its_page(tmp_path, holdem):
    page = tmp_path / "page.md"
    page.write_text("```sh run\nholdem sim no-such-house\n```\n")
    with pytest.raises(AssertionError, match="no-such-house"):
        run_page(page, holdem)
