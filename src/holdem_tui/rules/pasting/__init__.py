"""Reading what people paste from a spreadsheet or a web page: blinds, payouts and points."""
