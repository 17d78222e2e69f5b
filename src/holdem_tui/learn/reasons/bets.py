"""Why a hand starts as it does, and why each bet is what it is."""

from holdem_tui.cash.events import KillEarned
from holdem_tui.engine import events as e
from holdem_tui.engine.order import first_round_order
from holdem_tui.learn.reasons.cash import why_a_kill
from holdem_tui.learn.reasons.scene import Reasons, Scene, Sentences, symbols
from holdem_tui.learn.reasons.sizes import wager_range
from holdem_tui.learn.topics.kill import limits_text


def _hand_started(scene: Scene, event: e.HandStarted) -> Sentences:
    setup, topic = event.setup, scene.line.topic
    if topic == "dead-button":
        yield from _empty_seat(scene, setup.button, "button", "small blind")
    elif topic == "no-small-blind" and setup.small_blind_seat is not None:
        yield from _empty_seat(scene, setup.small_blind_seat, "small blind", "big blind")
    elif topic == "kill-pot":
        yield from _kill_pot(scene)
    else:
        yield f"{scene.game.title}. {scene.game.summary}"
        yield from _positions(scene)


def _positions(scene: Scene) -> Sentences:
    setup = scene.setup
    if setup.button in setup.stacks:
        yield scene.say(
            "{who} [has|have] the button, which moves left after every hand.",
            who=scene.who(setup.button),
        )
    if setup.blinds and setup.big_blind_seat is not None:
        yield scene.say(
            "The blinds are forced bets of {small} and {big}. {who} [has|have] the big one.",
            small=setup.blinds[0],
            big=setup.blinds[1],
            who=scene.who(setup.big_blind_seat),
        )


def _empty_seat(scene: Scene, seat: int, marker: str, before: str) -> Sentences:
    setup, last = scene.setup, scene.last(e.HandStarted)
    fate = "nobody there is dealt in"
    if seat in setup.sitting_out:
        fate = "its new player is waiting for the button to pass"
    elif last and last.setup.table == setup.table and seat in last.setup.stacks:
        fate = f"{last.setup.name(seat)} is no longer there"
    yield (
        f"The {marker} always goes to the seat that had the {before} last hand. That is seat "
        f"{seat}, and {fate}."
    )
    if setup.big_blind_seat is not None:
        yield scene.say(
            "Moving everything on by a player would let someone skip a blind. This way {who} "
            "pay[s] the big blind in turn, and "
            + (
                "the last dealer deals again."
                if marker == "button"
                else "the pot simply starts without a small one."
            ),
            who=scene.who(setup.big_blind_seat),
        )


def _kill_pot(scene: Scene) -> Sentences:
    setup, earned = scene.setup, scene.last(KillEarned)
    if setup.killer is None or setup.plain_limits is None:
        return
    if earned and earned.killer == setup.name(setup.killer):
        yield why_a_kill(scene, earned.killer, earned.because)
    yield f"Bets are normally {limits_text(setup.plain_limits)}."
    yield f"In this hand they are {limits_text(setup.limits)}."
    yield from _kill_order(scene)


def _kill_order(scene: Scene) -> Sentences:
    setup = scene.setup
    if setup.killer is None or setup.opens_after is None:
        return
    order, _ = first_round_order(setup, scene.game, setup.opens_after)
    when = "last" if order[-1] == setup.killer else "in turn"
    yield scene.say(
        "As the killer, {who} act[s] {when} in the first round, and may raise. The order is "
        "{order}. Later rounds go as usual.",
        who=scene.who(setup.killer),
        when=when,
        order=scene.who(*order),
    )


def _acted(scene: Scene, event: e.Acted) -> Sentences:
    if event.rule == "B11":
        yield scene.say(
            "{who} [is|are] not at the table, and nobody may play the hand instead. So it "
            + ("is folded at its turn." if event.do == "fold" else "checks while that is free.")
        )
    elif event.do in ("fold", "check", "call", "bet", "raise"):
        yield from _decision(scene, event)
    else:
        yield from _forced_bet(scene, event)
    if event.all_in:
        yield scene.say(
            "That was the last of {who's} chips. An all-in player stays in to the end, and can "
            "win up to {total} from each opponent.",
            total=scene.put_in[event.seat],
        )


def _forced_bet(scene: Scene, event: e.Acted) -> Sentences:
    post = next((p for p in scene.setup.posts if (p.seat, p.kind) == (event.seat, event.do)), None)
    due = post.amount if post else scene.setup.bring_in
    if event.do == "bring_in":
        ups = ", ".join(symbols(scene.up_cards(seat)) for seat in scene.setup.stacks)
        end = "highest, with aces low" if scene.game.halves[0].is_low else "lowest, with aces high"
        yield scene.say(
            "Stud has no blinds: the worst face-up card starts the betting, for {due}. That is "
            "the {end}, and suits break a tie. The cards showing are {ups}, so it falls to {who}.",
            due=due,
            end=end,
            ups=ups,
        )
        return
    if event.do == "small_blind" and len(scene.setup.stacks) == 2:
        template = (
            "With two players the button posts the small blind, {due}. So {who} open[s] the "
            "first round, and [has|have] the last word in the others."
        )
    elif event.do == "ante" and post and post.dead:
        whose = "The big blind antes {due} for everyone" if post.for_table else "The ante is {due}"
        template = f"{whose}. It feeds the pot, and does not count toward a call."
    else:
        template = _POSTS[event.do]
    yield scene.say(template, due=due)
    if event.do == "kill":
        yield from _kill_pot(scene)


_POSTS = {
    "small_blind": "The seat on the button's left must bet {due} before the deal, so that there "
    "is something to play for. It counts toward {who's} call.",
    "big_blind": "It is {who's} turn to bet the big blind, {due}, before the deal. Anyone who "
    "wants to play must match it, and the big blind may still raise.",
    "post": "{who} [has|have] just come in, and pay[s] {due} to be dealt a hand. It counts as a "
    "bet, and takes the place of any blind.",
    "ante": "This game starts with an ante of {due} from the button's left. It counts toward "
    "{who's} call, like a blind.",
    "kill": "The killer must bet {due} before the deal, in place of any other forced bet. That "
    "is now the price of a call.",
}


def _decision(scene: Scene, event: e.Acted) -> Sentences:
    yield scene.say(_DECISIONS[event.do], to=event.to, added=event.added)
    if event.do == "fold" and (lost := scene.put_in[event.seat]):
        yield scene.say("The {lost} already put in stays in the pot.", lost=lost)
    view = scene.choice_faced(event)
    if view is None or view.legal is None:
        return
    if event.do in ("bet", "raise"):
        yield " ".join(wager_range(view, scene.viewer))
    elif view.legal.to_call:
        yield scene.say(
            "The price was {price}, with {pot} in the pot.", price=view.legal.to_call, pot=view.pot
        )
    if not any(acted.round == event.round for acted in scene.hand.decisions[:-1]):
        yield scene.say("{who} went first, " + _why_first(scene, event.round))


_DECISIONS = {
    "fold": "{who} gave up the hand, and cannot win it.",
    "check": "{who} owed nothing, and so could stay in without betting. That is a check.",
    "call": "{who} paid {added} to stay in, which makes {to} for this round.",
    "bet": "{who} opened this round for {to}. The others must match that, raise or fold.",
    "raise": "{who} put the bet up to {to}. The others must match that, raise again or fold.",
}


def _why_first(scene: Scene, round_number: int) -> str:
    setup, game = scene.setup, scene.game
    if round_number > 1 and game.is_stud:
        return "having the best cards showing of those who could bet."
    if round_number > 1:
        return "as the first player on the button's left who could still bet."
    if game.forced_bet == "blinds":
        is_skipped = setup.killer is not None and setup.killer_acts_last
        return "being next after the big blind" + (", with the killer last." if is_skipped else ".")
    return "being next after the forced bet."


def _betting_opened(scene: Scene, event: e.BettingOpened) -> Sentences:
    if event.round > 1 and scene.game.showing:
        showing = scene.game.showing
        boards = [
            scene.say("{who} show[s] {up}.", who=scene.who(seat), up=symbols(scene.up_cards(seat)))
            for seat in event.order
        ]
        end = "lowest" if showing.is_low else "best"
        yield f"From fourth street on, the {end} face-up cards start each round."
        yield " ".join(boards)
    if event.round == 1 and scene.setup.killer is not None:
        if scene.game.forced_bet == "bring-in":
            yield "The kill takes the place of the bring-in, so the up cards decide nothing yet."
        yield from _kill_order(scene)
        return
    yield scene.say(
        "{who} start[s], " + _why_first(scene, event.round) + " The order is {order}.",
        who=scene.who(event.order[0]),
        order=scene.who(*event.order),
    )


def _price_stands(scene: Scene, event: e.PriceStands) -> Sentences:
    yield scene.say(
        "{who} owed {price} and had only {posted}. One player being short does not make the hand "
        "cheaper: the others still pay {price} to call. {who} can win {posted} from each of them, "
        "and the other {rest} goes to a side pot.",
        price=event.price,
        posted=event.posted,
        rest=event.price - event.posted,
    )


def _raise_barred(scene: Scene, event: e.RaiseBarred) -> Sentences:
    if event.reason == "capped":
        yield scene.say(
            "A round allows a bet and {cap} raises, and they have all been made. The bet stays "
            "at {bet}, so {who} can only call or fold.",
            cap=str(scene.setup.limits.cap),
            bet=event.bet,
        )
        return
    yield scene.say(
        "{who} [has|have] already "
        + ("acted, when the bet was {matched}" if event.matched else "checked")
        + ". Only a full bet or raise gives a player a new chance to raise, and that would be "
        "to {needed} or more.",
        matched=event.matched,
        needed=event.needed,
    )
    yield scene.say(
        "An all-in took it only to {bet}, which is {short} too little. So {who} may match the "
        "{bet} or fold.",
        bet=event.bet,
        short=event.needed - event.bet,
    )


def _returned(scene: Scene, event: e.Returned) -> Sentences:
    paid = scene.put_in[event.seat]
    yield scene.say(
        "{who} had put in {paid} in all, and nobody else more than {matched}. Chips that nobody "
        "matches are not at stake, so the other {amount} is handed back.",
        paid=paid,
        matched=paid - event.amount,
        amount=event.amount,
    )


REASONS: Reasons = {
    e.HandStarted: _hand_started,
    e.Acted: _acted,
    e.BettingOpened: _betting_opened,
    e.PriceStands: _price_stands,
    e.RaiseBarred: _raise_barred,
    e.Returned: _returned,
}
