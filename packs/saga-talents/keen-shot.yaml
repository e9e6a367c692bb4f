name: Keen Shot
type: talent
icon: beast-eye
system:
  tree: awareness
  requires:
    has: [acute-senses]
  effects:
    - { kind: suppress, ignores: concealment, when: [{ not: totalConcealment }] }
  notes: Only total concealment hinders your attacks.
