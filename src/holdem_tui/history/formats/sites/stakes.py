"""What a site's posts mean: which are live, who opens, and what the limits are."""

from collections.abc import Mapping, Sequence

from holdem_tui.history.formats.sites.transcript import HIGHEST_SEAT, Transcript
from holdem_tui.history.written_hand import ReplayError, Units, WrittenAction
from holdem_tui.poker.limits import Limits, fixed_limit
from holdem_tui.poker.positions import from_button, is_between, left_of, right_of
from holdem_tui.poker.setup import Post, Setup

_LIVE = ("small_blind", "big_blind", "post", "straddle")


def likely_buttons(hand: Transcript) -> list[int]:
    """The file's own button first. A dead one may be left out, and heads-up it may be wrong."""
    seats = sorted(hand.dealt_in)
    told = [hand.button] if hand.button and 1 <= hand.button <= HIGHEST_SEAT else []
    blinds = {kind: seat for seat, kind, _ in reversed(hand.posts)}
    first = blinds.get("small_blind") or blinds.get("big_blind")
    if first is None:
        return told or seats[-1:]
    empty = first - 1
    before = empty if empty > 0 and empty not in seats else right_of(first, seats)
    heads_up = [first] if len(seats) == 2 and "small_blind" in blinds else []
    return list(dict.fromkeys([*told, *heads_up] if told else [*heads_up, before]))


def set_up(hand: Transcript, stacks: Mapping[int, int], button: int, units: Units) -> Setup:
    """All that bears on the betting. Raises `ReplayError`."""
    posts = [Post(seat, kind, units.to_engine(size)) for seat, kind, size in hand.posts]
    moves = [move for move in hand.moves if move.verb not in ("deal", "leave")]
    low, high = map(units.to_engine, hand.stakes)
    game, is_limit = hand.game, hand.betting == "fixed-limit"
    price = _first_call(moves, posts, units)
    if game.is_stud:
        if not is_limit or not 0 < low <= high:
            raise ReplayError("Stud is read only in fixed limit, with its stakes.", "unsupported")
        antes = tuple(Post(post.seat, "ante", post.amount, dead=True) for post in posts)
        limits = fixed_limit(low, high, len(game.streets))
        bring_in = _bring_in(moves, price, units)
        return Setup(game.name, stacks, max(stacks), limits, antes, bring_in=bring_in)
    is_bomb_pot = {post.kind for post in posts} == {"ante"} and (
        not moves or moves[0].verb == "board"
    )
    # With all but one all-in, there is no betting for another reason.
    is_bomb_pot &= sum(not _is_all_in(post, posts, stacks) for post in posts) > 1
    posts += [] if is_bomb_pot else _unpaid_blind(posts, stacks, button)
    first = {post.kind: post for post in reversed(posts)}
    small = first["small_blind"].amount if "small_blind" in first else 0
    blind = low if is_limit else high
    if big := first.get("big_blind"):
        is_short = _is_all_in(big, posts, stacks)
        blind = max(blind or 2 * small, big.amount, 1) if is_short else big.amount
    else:
        # Nothing says for sure what the blind is, but no bet is smaller.
        bets = [units.to_engine(m.amount) for m in moves if m.verb == "raise" and not m.all_in]
        likely = blind or max((post.amount for post in posts), default=0)
        blind = min(filter(None, (likely, *bets)), default=1)
    limits = Limits(hand.betting, (blind,) * len(game.streets))
    if is_limit:
        limits = fixed_limit(blind, high if low == blind < high else 2 * blind, len(game.streets))
    is_stated = low and high == blind and not is_limit
    blinds = (low if is_stated else small or blind // 2, blind)
    setup = Setup(game.name, stacks, button, limits, blinds=blinds, bomb_pot=is_bomb_pot)
    setup = setup._replace(own_game=game.if_own)
    return _with_posts(setup, posts, price)


def _unpaid_blind(posts: Sequence[Post], stacks: Mapping[int, int], button: int) -> list[Post]:
    """A big blind whom the ante has left with nothing has no line in the file, but still counts."""
    seats = {post.kind: post.seat for post in reversed(posts)}
    if "big_blind" in seats:
        return []
    small = seats.get("small_blind") or from_button(button, stacks).small_blind
    unpaid = Post(left_of(small, stacks), "big_blind", 0)
    return [unpaid] if _is_all_in(unpaid, posts, stacks) else []


def _with_posts(setup: Setup, written: Sequence[Post], price: int) -> Setup:
    """`written` are as the file has them, and the first big blind is the real one."""
    big = next((post for post in written if post.kind == "big_blind"), None)
    small = _small_blind(written, setup, big)
    is_one_ante = sum(post.kind == "ante" for post in written) == 1
    posts = []
    for post in written:
        if post.kind == "ante":
            posts.append(post._replace(dead=True, for_table=is_one_ante))
        elif post.kind == "dead_blind" or (post.kind == "small_blind" and post is not small):
            posts.append(Post(post.seat, "dead_blind", post.amount, dead=True, for_table=True))
        elif post is big and _is_all_in(post, written, setup.stacks):
            # Whether the others owe the whole blind depends on the site, so their call decides.
            posts.append(post._replace(amount=max(post.amount, price or setup.big_blind)))
        else:
            is_extra = post.kind == "big_blind" and post is not big
            posts.append(post._replace(kind="post") if is_extra else post)
    leaders = [small, big, *(post for post in written if post.kind == "straddle")]
    # A short blind is posted as a whole one, so it must come after whatever else its seat pays.
    posts.sort(key=lambda post: not post.dead and _is_all_in(post, written, setup.stacks))
    return setup._replace(
        posts=tuple(posts),
        opens_after=next((post.seat for post in reversed(leaders) if post), setup.button),
        small_blind_seat=small.seat if small else None,
        big_blind_seat=big.seat if big else None,
    )


def _is_all_in(post: Post, written: Sequence[Post], stacks: Mapping[int, int]) -> bool:
    return sum(each.amount for each in written if each.seat == post.seat) >= stacks[post.seat]


def _small_blind(written: Sequence[Post], setup: Setup, big: Post | None) -> Post | None:
    """One that comes after the big blind, from any other seat, makes up for a missed blind."""
    for post in written:
        if post.kind == "small_blind" and (
            big is None
            or written.index(post) < written.index(big)
            or is_between(post.seat, setup.button, big.seat)
            or len(setup.stacks) == 2
        ):
            return post
    return None


def _bring_in(moves: Sequence[WrittenAction], price: int, units: Units) -> int:
    move = next((move for move in moves if move.verb == "bring_in"), None)
    return max(units.to_engine(move.amount), price * move.all_in) if move else 0


def _first_call(moves: Sequence[WrittenAction], posts: Sequence[Post], units: Units) -> int:
    """The total of the first full call; or 0, if a raise or the flop comes first."""
    for move in moves:
        if move.verb in ("raise", "board", "discard"):
            break
        if move.verb == "call" and not move.all_in:
            own = [post.amount for post in posts if post.seat == move.seat and post.kind in _LIVE]
            return units.to_engine(move.amount) + max(own, default=0) * move.is_added
    return 0
