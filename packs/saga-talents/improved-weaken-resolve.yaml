name: Improved Weaken Resolve
type: talent
icon: public-speaker
system:
  tree: influence
  requires:
    has: [weaken-resolve]
  effects:
    - { kind: grant, trait: improvedWeakenResolve }
  notes: Those whom you have routed keep running when they are hurt.
