"""Each player's share of the pot, once every hand is face up and cards are still to come."""

from holdem_tui.history.picture import Picture

_DEALS = 2000


def all_in_odds(picture: Picture) -> dict[int, float]:
    live = {number: seat for number, seat in picture.seats.items() if seat.is_live}
    if not all(seat.shown and seat.known_cards for seat in live.values()) or picture.awards:
        return {}
    game, holes = picture.game, [seat.known_cards for seat in live.values()]
    if not game.board_size or len(picture.board) == game.board_size:
        return {}
    from holdem_tui.cards.equity import equity  # numpy, which the table needs for nothing else

    result = equity(game.halves, holes, picture.board, hole_size=len(game.faces), trials=_DEALS)
    return {number: odds.share for number, odds in zip(live, result.hands, strict=True)}
