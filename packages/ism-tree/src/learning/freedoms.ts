import { edgesOf, inOneGroup } from '../model/model.js';
import type { RigidGroup, Role, TreeIsm } from '../model/model.js';
import type { DistanceKind } from './distances.js';
import { isGeneralised } from './voting.js';

/** What a tree lets move against what. Groups and distances must leave it so. */
export class Freedoms {
  /** By role: the role that its relation starts from, and the piece of the tree that it is in. */
  readonly #references: number[];
  readonly #pieces: number[];
  readonly #roles: readonly Role[];
  readonly #isStar: boolean;

  constructor(roles: readonly Role[], isms: readonly TreeIsm[], isStar: boolean) {
    this.#references = roles.map(() => -1);
    this.#pieces = roles.map(() => -1);
    for (const { reference, relation } of edgesOf(isms).reverse()) {
      this.#references[relation.role] = reference;
      this.#pieces[relation.role] = isGeneralised(relation)
        ? relation.role
        : this.#pieces[reference];
    }
    this.#roles = roles;
    this.#isStar = isStar;
  }

  /** No group reaches across a joint, or across other votes that a heuristic added. */
  readonly mayJoin = (a: number, b: number): boolean => this.#pieces[a] === this.#pieces[b];

  /** A star relates each object to its reference alone, so it has no group without that. */
  allows({ members }: RigidGroup): boolean {
    return !this.#isStar || members.some(({ role }) => this.#references[role] < 0);
  }

  distanceKinds(groups: readonly RigidGroup[]): (a: number, b: number) => DistanceKind {
    const isRigid = inOneGroup(groups);
    return (a, b) => (isRigid(a, b) ? 'none' : this.#distanceKind(a, b));
  }

  #distanceKind(a: number, b: number): DistanceKind {
    const inTree = this.#references[a] === b || this.#references[b] === a;
    const onlyDistance = this.#roles[a].unoriented && this.#roles[b].unoriented;
    if (inTree ? !onlyDistance : this.#isStar) return 'none';
    return this.mayJoin(a, b) ? 'shown' : onlyDistance ? 'span' : 'none';
  }
}
