# A campaign to start from. Print its flowchart with: kitgen campaign my-campaign.yaml
name: My Campaign
story: A quarrel over a border has become a war.

# To follow losses and experience, give each side its rosters, such as armies: [my-army.yaml].
# Then --next prints the next battle's pack, with the lines that record its result.
sides:
  - {name: Red Army, short: Red, colour: red}
  - {name: Blue Army, short: Blue, colour: blue}

# The first battle opens the campaign. `next` says where each side's victory leads.
# A battle may have a size, such as points: 400, and a scenario, such as scenario: my-scenario.yaml.
battles:
  - name: The Border
    attacker: Red
    next: {Red: The Blue Capital, Blue: The Red Capital}
  - name: The Blue Capital
    attacker: Red
    notes: Street fighting.
    next: {Red: Conquest, Blue: The Border}
  - name: The Red Capital
    attacker: Blue
    next: {Red: The Border, Blue: Liberation}

endings:
  - {name: Conquest, winner: Red}
  - {name: Liberation, winner: Blue}

# Add each game as you play it, and print the chart again.
# results:
#   - The Border: Red
