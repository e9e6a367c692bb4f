name: Flight
type: talent
icon: crescent-staff
system:
  tree: dathomiri-witch
  requires:
    has: [adept-spellcaster]
  activations:
    - cost: swift
      costsForcePoint: true
      results:
        - effects:
            - { target: flySpeed, value: 6 }
      handler: flight
  notes: A Force Point lets you fly at your speed until your next turn.
