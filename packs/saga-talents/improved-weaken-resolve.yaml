name: Improved Weaken Resolve
type: talent
icon: public-speaker
system:
  tree: influence
  requires:
    has: [weaken-resolve]
  traits: [improvedWeakenResolve]
  notes: Those whom you have routed keep running when they are hurt.
