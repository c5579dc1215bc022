"""Coin Duel, by ear."""

from random import Random

import numpy as np
import pytest

from cabinet.contract.intents import Intent, Verb
from games.duel import GAME
from games.duel import view as shown
from games.duel.rules import COINS, Blow, Face
from games.duel.sound import MATCH_POINT_MUSIC, MUSIC, Sound, fight, mint
from games.duel.view import Phase
from sfx.commands import Play, Stop
from sfx.dynamics import peak_loudness
from tests.games.duel.playing import scripted_rules
from tests.support.listening import FRAME_MS, Listener, excerpt, faults, made, record, rms, strongest_hz

pytestmark = pytest.mark.slow


def listener(seed=0):
    return Listener(GAME, Sound(), GAME.bot(Random(seed)), seed=seed)


@pytest.fixture(scope="module")
def duels():
    return [listener(seed).until(lambda view: view.ending_shown) for seed in range(3)]


def answers(duels, cue_type):
    return [answer for duel in duels for answer in duel.answers(cue_type)]


def test_every_clip_is_clean_and_has_a_name_of_its_own():
    assert [fault for clip in Sound.clips for fault in faults(clip)] == []
    assert len({clip.name for clip in Sound.clips}) == len(Sound.clips)


def test_it_plays_only_the_clips_that_it_lists(duels):
    assert {play.clip for duel in duels for play in duel.plays()} <= set(Sound.clips)


@pytest.mark.parametrize("face", Face)
def test_the_coins_ring_higher_and_further_right_one_after_another(face):
    sound, view = Sound(), listener().view
    sound.hear(view, [])
    rings = [record(sound.hear(view, [shown.CoinCounted(index, face)]), 200) for index in range(COINS)]
    pitches = np.array([strongest_hz(ring) for ring in rings])
    assert (pitches[1:] > 1.1 * pitches[:-1]).all()
    assert (np.diff([rms(ring[:, 1]) / rms(ring[:, 0]) for ring in rings]) > 0).all()


def test_a_bigger_blow_is_louder():
    for clips in (fight.ZAPS, fight.IMPACTS):
        graze, hit, sweep = (peak_loudness(made(clips[blow]).T) for blow in Blow)
        assert graze < hit < sweep


def test_a_blow_lands_and_a_shield_breaks_on_the_struck_fighter_s_side(duels):
    landed = {
        (cue.striker, plays[fight.IMPACTS[cue.blow]].pan > 0)
        for cue, _, plays in answers(duels, shown.Landed)
        if not cue.knockout
    }
    broke = {(cue.owner, plays[fight.GLASS].pan > 0) for cue, _, plays in answers(duels, shown.ShieldBroke)}
    assert landed == {(Face.SUN, True), (Face.MOON, False)}
    assert broke == {(Face.SUN, False), (Face.MOON, True)}


def test_only_a_winning_bet_is_cheered(duels):
    settled = [answer for answer in answers(duels, shown.BetSettled) if not answer[1].fighters.champion]
    heard = {(cue.paid > cue.stake, mint.LOSS in plays, fight.CHEER in plays) for cue, _, plays in settled}
    assert heard == {(True, False, True), (False, True, False)}


@pytest.mark.parametrize(("net", "ending"), [(1, mint.FANFARE), (0, mint.PLAIN_ENDING), (-2500, mint.PLAIN_ENDING)])
def test_only_a_duel_that_ends_in_profit_gets_the_fanfare(net, ending):
    sound, view = Sound(), listener().view
    sound.hear(view, [])
    assert sound.hear(view, [shown.DuelEnded(net)]) == [Play(ending)]


def test_the_music_holds_its_breath_at_two_all():
    duel = listener().until(lambda view: view.holding_breath).wait(700)
    music = duel.recording(effects=0)
    assert duel.plays(mint.HELD_BREATH)
    assert rms(excerpt(music, len(duel.frames) * FRAME_MS / 1000 - 0.3, 0.3)) < 0.2 * rms(made(MUSIC))


def test_the_music_changes_at_match_point_and_not_before_the_round_opens(duels):
    starts = [
        view
        for duel in duels
        for view, _, commands in duel.frames
        if any(isinstance(each, Play) and each.clip is MATCH_POINT_MUSIC for each in commands)
    ]
    assert [(view.phase, any(map(shown.can_fall, view.fighters))) for view in starts] == [(Phase.BET, True)] * 3


def test_a_sweep_and_a_knockout_stand_well_above_ordinary_play_and_follow_a_hush():
    duel = Listener(GAME, Sound(), GAME.bot(Random(1)), scripted_rules("SSSSS"))
    tape = duel.until(lambda view: view.ending_shown).recording()
    ordinary = np.median(
        [rms(excerpt(tape, start, 0.4)) for start in np.arange(0, len(duel.frames) * FRAME_MS / 1000 - 1, 0.4)]
    )

    def seconds_at(kind):
        return (
            FRAME_MS
            / 1000
            * next(n for n, (_, cues, _) in enumerate(duel.frames) if any(isinstance(cue, kind) for cue in cues))
        )

    for begins, peaks in ((shown.Released, shown.Landed), (shown.Fell, shown.Fell)):
        assert rms(excerpt(tape, seconds_at(begins) - 0.2, 0.18)) < ordinary / 2
        assert rms(excerpt(tape, seconds_at(peaks), 0.4)) > 2 * ordinary


def test_a_pause_stops_a_wind_up_which_then_goes_on_from_where_it_was():
    duel = listener().until(lambda view: view.phase is Phase.STRIKE and view.elapsed_ms > 100)
    duel.bot = None
    wind_up = fight.WIND_UPS[duel.view.blow]
    assert Stop(wind_up) in duel.pause(1000)
    duel.frame()
    assert duel.plays(wind_up)[-1].offset_ms == duel.view.elapsed_ms
    assert len(duel.plays(MUSIC)) == 1


@pytest.mark.thorough
def test_a_hurried_duel_at_full_volume_never_clips():
    duel = listener(seed=1)
    while not duel.view.ending_shown:
        duel.frame(*([Intent(Verb.PRESS)] if duel.view.phase in (*shown.ANIMATED, Phase.REVIEW) else []))
    assert 0.4 < np.abs(duel.wait(2000).recording()).max() < 1


@pytest.mark.parametrize("doubled", [False, True])
def test_the_biggest_winning_blow_never_clips_wherever_the_music_is(duels, doubled):
    _, view, _ = next(answer for answer in answers(duels, shown.BetSettled) if answer[0].paid)
    cues = [
        shown.Released(view.striker, Blow.SWEEP),
        shown.Landed(view.striker, Blow.SWEEP, doubled, knockout=True),
        shown.BetSettled(1, 100, 195),
        *([] if doubled else [shown.ShieldBroke(view.striker.other)]),
    ]
    plays = Sound().hear(view, cues)
    (music,) = (play for play in plays if play.clip in (MUSIC, MATCH_POINT_MUSIC))
    effects = record([play for play in plays if play is not music], 2000)
    assert np.abs(effects).max() + music.gain * np.abs(made(music.clip)).max() < 1
