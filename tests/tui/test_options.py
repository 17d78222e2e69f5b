import pytest
from textual.app import App

from holdem_tui.tui.widgets.menu import Options


@pytest.mark.parametrize(("height", "is_moved"), [(0, False), (5, True)])
async def test_a_list_pages_only_once_it_has_room(height, is_moved):
    class Listing(App):
        CSS = f"Options, Options:focus {{ height: {height}; border: none; }}"

        def compose(self):
            yield Options(*"abcdefghij")

    async with Listing().run_test() as pilot:
        options = pilot.app.query_one(Options).focus()
        await pilot.press("pageup", "pagedown")
        assert (options.highlighted > 0) == is_moved
