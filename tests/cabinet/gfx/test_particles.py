"""The shared pool of particles."""

import numpy as np

from cabinet.gfx.particles import Effect, Particles

BURST = Effect(count=40, color=(1, 1, 1), life=(1, 1))


def test_an_effect_that_does_not_fit_is_skipped_whole_and_the_pool_never_grows():
    particles = Particles(capacity=100)
    pool = particles.pool
    for _ in range(5):
        particles.emit(BURST, (0, 0, 0))
    assert (particles.room, particles.skipped) == (20, 3)
    assert particles.pool is pool
    assert np.shares_memory(particles.draw().instances, pool)


def test_dead_particles_make_room_and_are_not_drawn():
    particles = Particles(capacity=100)
    particles.emit(BURST, (0, 0, 0))
    particles.advance(0.9)
    assert len(particles.draw().instances) == 40
    particles.advance(0.2)
    assert (particles.room, len(particles.draw().instances)) == (100, 0)


def test_an_effect_is_one_white_particle_unless_it_is_told_otherwise():
    particles = Particles(capacity=2)
    particles.emit(Effect(), (0, 0, 0))
    particles.emit(Effect(), (0, 0, 0), color=(1, 0, 0))
    assert particles.pool["color"].tolist() == [[1, 1, 1], [1, 0, 0]]


def test_a_burst_keeps_within_its_cone():
    particles = Particles(capacity=200)
    particles.emit(Effect(count=200, color=(1, 1, 1), speed=(2, 2), spread=30), (0, 0, 0), direction=(3, 0, 0))
    degrees_off = np.degrees(np.arccos(particles.pool["velocity"][:, 0] / 2))
    assert 28 < degrees_off.max() <= 30.01
