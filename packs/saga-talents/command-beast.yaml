name: Command Beast
type: talent
icon: crescent-staff
system:
  tree: dathomiri-witch
  requires:
    has: [charm-beast]
  reminder: A beast that you have won over is tame for you and can be ridden.
  notes: Animals that you charm obey you.
