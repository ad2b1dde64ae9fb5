import assert from 'node:assert/strict';
import type { Recipe } from '../../../src/core/generate/generate';
import { GENERATOR_IDS, type GeneratorId } from '../../../src/core/generate/generators';
import { draw, make } from './support';

// Saved mazes say how to make them again, so these pictures must never change.
const PICTURES: Record<GeneratorId, string> = {
  backtracker: `
    ###################
    #S#       #       #
    # # ### # # ##### #
    # #   # # #   # # #
    # ### # ##### # # #
    # #   # #   # # # #
    # # ### # # # # ###
    #     #   #      G#
    ###################`,
  prim: `
    ###################
    #S# #     #     # #
    # # ##### # ##### #
    #                 #
    # # ### # # ##### #
    # # # # # # #     #
    # # # # ####### # #
    # # #       #   #G#
    ###################`,
  kruskal: `
    ###################
    #S          #   # #
    ### # ### # ### # #
    #   # # # #       #
    # ##### # ### ### #
    #   # #     #   # #
    ##### # # ####### #
    #       #     #  G#
    ###################`,
  wilson: `
    ###################
    #S            #   #
    ########### ### ###
    #   # # #   # # # #
    # # # # ### # # # #
    # # #   #         #
    # # # ########### #
    # #              G#
    ###################`,
  'aldous-broder': `
    ###################
    #S#         # #   #
    # # # ### # # # # #
    #   # #   #   # # #
    ### ### ### ### # #
    #   # #   #   # # #
    ### # ### ### # # #
    #   #       #   #G#
    ###################`,
  'hunt-and-kill': `
    ###################
    #S#   #           #
    # # # ##### ##### #
    #   # #     # #   #
    # ### # ##### # ###
    #   #     #   #   #
    ### ##### # ##### #
    #   #     #      G#
    ###################`,
  'growing-tree': `
    ###################
    #S    #     #   # #
    # ### ##### # # # #
    # # #       # #   #
    # # ### # # # # # #
    #     # # #   # # #
    # ### ####### #####
    #   #       #    G#
    ###################`,
  eller: `
    ###################
    #S#         #   # #
    # ##### # ##### # #
    # # #   #     # # #
    # # ######### # # #
    #         #       #
    ######### # ##### #
    #           #    G#
    ###################`,
  division: `
    ###################
    #S      #   #     #
    ### # # ### ##### #
    #   # # #         #
    ### # # # # ### # #
    #   # # # # #   # #
    ### ### ### # ### #
    #     #     #   #G#
    ###################`,
  'binary-tree': `
    ###################
    #S                #
    # ### # ####### # #
    #   # #       # # #
    # ##### ### # # # #
    #     #   # # # # #
    # # ### # # # #####
    # #   # # # #    G#
    ###################`,
  sidewinder: `
    ###################
    #S                #
    # ### # ### # ### #
    # #   # #   #   # #
    ### ########### # #
    #       #       # #
    ### ### # ### ### #
    #   #   # #   #  G#
    ###################`,
  blank: `
    ###################
    #S                #
    # # # # # # # # # #
    #                 #
    # # # # # # # # # #
    #                 #
    # # # # # # # # # #
    #                G#
    ###################`,
};

const WITH_LOOPS = `
  ###################
  #S#         # #  G#
  # ##### ##### # # #
  # #   #     #   # #
  # # # # ##### ### #
  #   # #           #
  # # # # # # # # ###
  #       #   #     #
  ###################`;

function check(recipe: Partial<Recipe>, picture: string) {
  assert.deepEqual(draw(make({ rows: 4, cols: 9, ...recipe })), picture.trim().split(/\n */));
}

describe('a seed', () => {
  for (const algorithm of GENERATOR_IDS) {
    it(`always gives the same maze by ${algorithm}`, () =>
      check({ algorithm, seed: 1 }, PICTURES[algorithm]));
  }

  it('always gives the same loops and farthest goal', () => {
    check({ algorithm: 'prim', loops: 0.5, goal: 'farthest', seed: 2 ** 32 - 1 }, WITH_LOOPS);
  });
});
