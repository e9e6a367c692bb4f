name: Wookiee
type: species
icon: gorilla
system:
  effects:
    - { target: str, value: 4 }
    - { target: con, value: 2 }
    - { target: dex, value: -2 }
    - { target: wis, value: -2 }
    - { target: cha, value: -2 }
    - { kind: adjust, constant: naturalHealing, to: 2 }
    - { kind: skill, benefit: takeTen, skill: climb }
    - { kind: reroll, roll: persuasion, use: intimidate }
  familiarWeapons:
    - { key: bowcaster, group: rifles }
  activations:
    - name: Rage
      cost: swift
      per: day
      results:
        - effects:
            - target: attack
              value: 2
              type: rage
              when: [melee]
            - target: damage
              value: 2
              type: rage
              when: [melee]
            - { kind: grant, trait: raging }
          lasts: encounter
      handler: rage
  languages: [Shyriiwook]
  reminder: Understands Basic but cannot speak it.
  notes: Huge, loyal, quick to heal and terrible in anger.
