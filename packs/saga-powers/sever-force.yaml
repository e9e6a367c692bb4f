name: Sever Force
type: power
icon: crossed-chains
system:
  who: target
  range: 12
  against: will
  descriptors: [light]
  handler: severForce
  results:
    - { difficulty: 25, effects: [{ kind: grant, trait: severed }], lasts: removed }
    - {
        difficulty: 30,
        effects: [{ kind: grant, trait: severed }, { kind: grant, trait: severedOneStep }],
        lasts: removed,
      }
    - {
        difficulty: 35,
        effects: [{ kind: grant, trait: severed }, { kind: grant, trait: severedTwoSteps }],
        lasts: removed,
      }
  forcePoint: { figure: 2, says: It lasts twice as long }
  destinyPoint: { figure: 24, says: It lasts days instead of hours }
  reminder: Take the effect off the target when its hours are up.
  notes: Cut a dark Force user off from their strength.
