"""A table in the page's own colours."""

from holdem_tui.tui.widgets.sheet import Sheet


class PlainTable(Sheet):
    DEFAULT_CSS = """
    PlainTable, PlainTable:focus {
        background: $background; background-tint: 0%; scrollbar-size-horizontal: 1;
    }
    PlainTable > .datatable--header, PlainTable:focus > .datatable--header {
        background: $surface; color: $text-muted; background-tint: 0%;
    }
    """
