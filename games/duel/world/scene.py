"""The duel's world, which follows the view and the cues and assembles the scene."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from pyglm import glm

from cabinet.contract.intents import Point
from cabinet.contract.view import Cue
from cabinet.gfx.color import light, scaled
from cabinet.gfx.lighting import Grade, Lamp, Lighting
from cabinet.gfx.motion import approach, arch, ease_out, lerp, wobble
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Draw, Prop, Scene, Set
from cabinet.gfx.space import instances, place, span
from cabinet.gfx.sprites import GROUND_DISC
from cabinet.presentation import Tick, World
from cabinet.ui.win_style import WIN_ANCHOR
from games.duel import view as shown
from games.duel.rules import FACES, Blow, Face
from games.duel.style import MAGENTA, SIDES
from games.duel.view import DuelView, Phase
from games.duel.world import effects, scoreboard
from games.duel.world.coin_model import coin
from games.duel.world.coin_motion import Coin, coins_of
from games.duel.world.crowd import Crowd
from games.duel.world.fighter import Fighter
from games.duel.world.glows import AURA, FLARE, Glow, glows_draw
from games.duel.world.knockout import LANDING
from games.duel.world.placement import FIGHTER_DEPTH, MINT_SLOT, PLATFORM_RADIUS, X_SIGN
from games.duel.world.scenery import LIGHTING, Arena, pit_wall
from games.duel.world.seat_badges import SeatBadges
from games.duel.world.shield import SHIELD, impact_point, shield_draw
from games.duel.world.shots import Angle, Shots, angle_of
from games.duel.world.strike import POWER, RIBBON, Strike

SHAKE_UNITS = {Blow.GRAZE: 0.0, Blow.HIT: 6.0, Blow.SWEEP: 16.0}
FALL_SHAKE_UNITS = 8.0
JOLT_HERTZ, JOLT_HALF_LIFE = 4, 0.04
BLOOM = 0.6
CALM_VIGNETTE, TENSE_VIGNETTE = 0.5, 0.95
SHIELD_HALF_LIFE, TENSION_HALF_LIFE = 0.1, 0.15
LOWERED_SHIELD = 0.2
COIN_GLOW_RADII = 1.55
TRAIL_BEHIND = glm.vec3(0, 0, 0.5)
HAZE_PLACE = (0.0, 2.2, 6.5)
CONFETTI_DROP = 1.4
FLIGHT_LAMP_OFFSET = glm.vec3(0, 1, 2.5)
FLIGHT_GLOW_RADIUS = 3.2
WIN_DROP = 30
SHADOW = (0, 0, 0, 0.85)
SPOTLIGHT_THROW = 12.0
SPOTLIGHT_SETBACK = 6.0
"""The spotlight is set back so that its beam passes behind the scoreboard."""


class DuelWorld(World[DuelView]):
    def __init__(self, particles: Particles) -> None:
        self._particles = particles
        self._crowd, self.badges = Crowd(), SeatBadges()
        self._arena = Arena(self._crowd.back_rows)
        self._set_for = lru_cache(maxsize=len(Angle))(self._arena.set_for)
        self._shots_for = lru_cache(maxsize=1)(Shots)
        # Both signs are painted now, on the loader's thread, and cached until the language changes.
        pit_wall()
        scoreboard.screen()
        self.fighters = {face: Fighter(face) for face in FACES}
        self._coin = coin()
        self._shield_strength = dict.fromkeys(FACES, 1.0)
        self._seconds = 0.0
        self._tension = 0.0
        self._shake_units = self._shaken_for = 0.0

    def props(self) -> Sequence[Prop]:
        suits = [prop for fighter in self.fighters.values() for prop in (fighter.body, fighter.cape)]
        lights = [RIBBON, AURA, FLARE, self._arena.column, self._arena.shaft, GROUND_DISC, self.badges.prop]
        return [*suits, *lights, self._crowd.front_rows, scoreboard.screen(), self._coin, SHIELD]

    def update(self, view: DuelView, cues: Sequence[Cue], tick: Tick) -> None:
        self._view, self._reduced_motion, self._free = view, tick.reduced_motion, tick.free
        self._shots = self._shots_for(tick.layout, tick.free)
        self.angle = angle_of(view, reduced_motion=tick.reduced_motion)
        self._placement, camera = self._shots.setups[self.angle]
        self.camera = camera if tick.reduced_motion else camera.zoomed(self._shots.zoom(view, self.angle))
        self._seconds += tick.seconds
        self._shaken_for += tick.seconds
        self.coins = coins_of(view, self._placement, self._seconds)
        self._crowd.update(view, tick.seconds)
        self.badges.update(view, self._placement, tick.seconds, self._seconds)
        for face, fighter in self.fighters.items():
            fighter.update(view, self._placement, tick.seconds, self._seconds, flashes=not self._calm)
            wanted = self._wanted_shield_strength(face)
            self._shield_strength[face] = approach(self._shield_strength[face], wanted, tick.seconds, SHIELD_HALF_LIFE)
        self._tension = approach(self._tension, view.suspense, tick.seconds, TENSION_HALF_LIFE)
        for cue in cues:
            self._handle_cue(cue)
        self._emit_continuous(tick.seconds)

    def scene(self) -> Scene:
        view, placement, strike = self._view, self._placement, self._strike()
        coins = [each for each in self.coins if each.radius]
        fighters = [fighter for fighter in self.fighters.values() if fighter.visible]
        shadows = [shadow for fighter in fighters for shadow in fighter.shadows()]
        lamps = [glare for fighter in fighters for glare in fighter.glares()]
        shielded = () if self.angle is Angle.CLOSE else FACES
        moving = [
            *(draw for fighter in fighters for draw in fighter.draws()),
            self._coins_draw(coins),
            *([scoreboard.draw(view, placement)] if self.angle is Angle.FRONT else []),
            self._crowd.draw(),
            GROUND_DISC.many(instances(shadows, SHADOW)),
            *self._shafts(),
            glows_draw(AURA, [*self._coin_glows(coins), *self._flight_glows()]),
            *(shield_draw(face, view, placement, self._shield_strength[face]) for face in shielded),
            *(self._strike_draws(strike) if strike else ()),
            glows_draw(FLARE, [*lamps, *(strike.glows() if strike else ())]),
            self.badges.draw(),
            self._particles.draw(),
        ]
        cuts = [(self._set(angle), setup.camera) for angle, setup in self._shots.setups.items()]
        return Scene(self.camera, self._set(self.angle), moving, self._lighting(strike), self._grade(), cuts=cuts)

    def anchors(self) -> Mapping[str, Point]:
        places = {face.value: self._placement.damage_place(face) for face in FACES}
        places[shown.TITLE_ANCHOR] = self._placement.title_place(self._view.fighters.champion)
        anchors = {name: self.camera.project(at) for name, at in places.items()}
        # Winnings set off from under the action, so that they never hide the blow.
        return anchors | {WIN_ANCHOR: (self._free.centre[0], self._free.bottom + WIN_DROP)}

    @property
    def _calm(self) -> bool:
        """In a hurried round everything moves so fast that shakes and flares on top would count as flashing."""
        return self._reduced_motion or self._view.hurried

    def _set(self, angle: Angle) -> Set:
        return self._set_for(self._shots.setups[angle].placement, pit_wall(), board=angle is Angle.FRONT)

    def _wanted_shield_strength(self, face: Face) -> float:
        """A fighter drops its shield to strike through it, and for good when the duel is won."""
        if self._view.phase is Phase.KNOCKOUT:
            return 0.0
        return LOWERED_SHIELD if self._view.phase is Phase.STRIKE and self._view.striker is face else 1.0

    def _target(self, face: Face) -> glm.vec3:
        """A strike stops at the fighter's shield, or at its chest if the shield is gone."""
        shielded = self._view.fighters_before.of(face).shield
        return impact_point(face, self._placement) if shielded else self.fighters[face].chest_point

    def _strike(self) -> Strike | None:
        view = self._view
        if view.phase is not Phase.STRIKE or not view.striker or not view.blow:
            return None
        winning_coins = [each.at - glm.vec3(0, each.radius, 0) for each in self.coins if each.face is view.striker]
        fist = self.fighters[view.striker].fist
        target = self._target(view.striker.other)
        ms = view.timing.moving_ms(view.elapsed_ms)
        return Strike(view.striker, view.blow, ms, view.pace, fist, target, winning_coins, self._reduced_motion)

    def _handle_cue(self, cue: Cue) -> None:
        emit = self._particles.emit
        match cue:
            case shown.CoinFired():
                emit(effects.MINT_BURST, MINT_SLOT)
            case shown.CoinCounted(index, face):
                emit(effects.COUNTED, self.coins[index].at - glm.vec3(0, 0, 0.4), color=light(SIDES[face].main, 4))
            case shown.Landed(striker, blow):
                back = (X_SIGN[striker], 0.5, 0.2)
                sparks = effects.SPARKS[Blow.GRAZE if self._calm else blow]
                emit(sparks, self._target(striker.other), back, light(SIDES[striker].main, 6))
                self._shake(SHAKE_UNITS[blow], self._view.timing.land)
            case shown.ShieldBroke(owner):
                emit(effects.SHARDS, impact_point(owner, self._placement), color=light(SIDES[owner].main, 2.5))
            case shown.Launched(loser):
                chest, away = self.fighters[loser].chest_point, (X_SIGN[loser], 0.6, 0)
                emit(effects.SLOW_SPARKS, chest, away, light(SIDES[loser.other].main, 5))
                emit(effects.SPLINTERS, chest, away, light(SIDES[loser].main, 2))
            case shown.Fell(loser):
                landing = self._placement.behind_fighter(loser, -LANDING.x, 0)
                emit(effects.DUST, landing, color=light(SIDES[loser].main, 4))
                self._shake(FALL_SHAKE_UNITS, shown.FALL_MS)

    def _shake(self, units: float, due_ms: float) -> None:
        self._shake_units = 0.0 if self._calm else units
        self._shaken_for = max(0.0, self._view.elapsed_ms - due_ms) / 1000

    def _emit_continuous(self, seconds: float) -> None:
        stream, view = self._particles.stream, self._view
        champion = view.fighters.champion if view.phase is Phase.KNOCKOUT else None
        stream(effects.HAZE, HAZE_PLACE, effects.HAZE_A_SECOND, seconds)
        stream(effects.MOTE, MINT_SLOT, effects.MOTES_A_SECOND, seconds)
        for face in [champion] if champion else FACES:
            stream(effects.EMBERS[face], self._placement.stand(face), effects.EMBERS_A_SECOND, seconds)
        if view.phase is Phase.TOSS:
            for each, fired_ms in zip(self.coins, shown.FIRE_MS, strict=True):
                if 0 < view.elapsed_ms - fired_ms < shown.FLIGHT_MS:
                    stream(effects.TRAIL, each.at - TRAIL_BEHIND, effects.TRAIL_A_SECOND, seconds)
        # Confetti is for a player who came out ahead, whoever won the fight.
        if champion and view.verdict and (leaders := view.verdict.leaders):
            above = (0, self._placement.title_height + CONFETTI_DROP, FIGHTER_DEPTH)
            for seat in leaders:
                confetti = effects.SEAT_CONFETTI[seat] if view.shared else effects.CONFETTI[champion]
                stream(confetti, above, effects.CONFETTI_A_SECOND / len(leaders), seconds)

    def _coins_draw(self, coins: Sequence[Coin]) -> Draw:
        matrices = [each.matrix(self.camera.eye) for each in coins]
        data = [(0 if self._reduced_motion else each.flash, each.glint, 0, 0) for each in coins]
        return self._coin.many(instances(matrices, [[each.light] for each in coins], data))

    def _coin_glows(self, coins: Sequence[Coin]) -> list[Glow]:
        glows = []
        for each in coins:
            behind = each.at + glm.normalize(each.at - self.camera.eye) * each.radius
            brightness = each.light**3
            uncounted = light(MAGENTA, 0.8 + 1.3 * brightness)
            color = light(SIDES[each.face].neon, 6 * brightness) if each.face else uncounted
            glows.append(Glow(behind, each.radius * COIN_GLOW_RADII, color))
        return glows

    def _flight_glows(self) -> list[Glow]:
        """The winner's colour glows behind a fighter in the air, so that it stands out from the crowd."""
        view = self._view
        if view.phase is not Phase.KNOCKOUT or not view.suspense or not view.striker:
            return []
        chest = self.fighters[view.striker.other].chest_point
        behind = chest + glm.normalize(chest - self.camera.eye) * FLIGHT_GLOW_RADIUS / 2
        color = light(SIDES[view.striker].neon, 1.1 * arch(view.elapsed_ms / shown.FALL_MS) ** 0.5)
        return [Glow(behind, FLIGHT_GLOW_RADIUS, color)]

    def _shafts(self) -> list[Draw]:
        """The column flares while the mint fires, and a spotlight finds the champion."""
        view = self._view
        if view.phase is Phase.TOSS and not self._reduced_motion:
            flare = light("#f0a0ff", 1.6 * arch(view.elapsed_ms / shown.TOSS_MS) ** 2)
            return [self._arena.column_of_light(self._placement, 0.9, flare)]
        if view.phase is Phase.KNOCKOUT and view.striker:
            feet = glm.vec3(self._placement.stand(view.striker))
            color = light(SIDES[view.striker].neon, 0.6 * ease_out((view.elapsed_ms - shown.TRIUMPH_MS) / 500))
            lamp = glm.vec3(feet.x * 0.8, SPOTLIGHT_THROW, feet.z - SPOTLIGHT_SETBACK)
            return [self._arena.shaft.at(span(lamp, feet, PLATFORM_RADIUS * 1.2), (*color, 0))]
        return []

    def _strike_draws(self, strike: Strike) -> list[Draw]:
        below = place((lerp(strike.fist.x, strike.head.x, 0.6), 0, FIGHTER_DEPTH), scale=(3.0, 1, 1.8))
        floor_light = scaled(strike.color, 0.5 * POWER[strike.blow] * strike.strength * strike.flown)
        return [GROUND_DISC.at(below, (*floor_light, 0)), strike.ribbons()]

    def _lighting(self, strike: Strike | None) -> Lighting:
        if self._view.phase is Phase.KNOCKOUT and (champion := self._view.striker) and self.angle is not Angle.CLOSE:
            lamp = self.fighters[champion.other].chest_point + FLIGHT_LAMP_OFFSET
            return replace(LIGHTING, lamps=(Lamp((lamp.x, lamp.y, lamp.z), light(SIDES[champion].pale, 2.6), 7),))
        if not strike or not strike.strength or self._calm:
            return LIGHTING
        x, y, z = strike.head
        color = light(SIDES[strike.striker].pale, 2.2 * POWER[strike.blow] * strike.strength)
        return replace(LIGHTING, lamps=(Lamp((x, y, z + 0.8), color, 6),))

    def _grade(self) -> Grade:
        # The shake is one jolt, because a longer one moves the bright coins often enough to count as flashing.
        jolt = self._shake_units * wobble(self._shaken_for, JOLT_HERTZ, JOLT_HALF_LIFE)
        return Grade(bloom=BLOOM, vignette=lerp(CALM_VIGNETTE, TENSE_VIGNETTE, self._tension), shake=(0, jolt))
