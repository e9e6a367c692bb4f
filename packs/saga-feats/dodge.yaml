name: Dodge
type: feat
icon: dodging
system:
  bonusFor: [jedi, scoundrel, scout]
  requires:
    abilities: { dex: 13 }
  activations:
    - cost: free
      who: target
      results:
        - effects:
            - { target: reflex, value: 1, type: dodge }
          againstTarget: true
          lasts: encounter
  notes: Name one foe on your turn, and gain +1 Reflex against it.
