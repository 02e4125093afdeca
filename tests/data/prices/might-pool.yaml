# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - {might: 22, share: 1, size: 12}
- - rules: [Poor Shot, Steady Aim]
    might: 26
    share: 3
    size: 12
- - {might: 18, move: 2, share: 1, size: 10}
- - {might: 20, share: 1, size: 12}
  - {might: 22, share: 1, size: 12}
- - rules: [Marksman]
    might: 5
    share: 3
    size: 12
  - {might: 12, move: 2, share: 1, size: 12}
- - rules: [Marksman]
    might: 3
    share: 1
    size: 1
  - rules: [Marksman]
    might: 6
    share: 3
    size: 12
- - rules: [Marksman]
    might: 3
    share: 1
    size: 1
  - rules: [Marksman]
    might: 5
    share: 3
    size: 12
- - {might: 12, move: 2, share: 1, size: 12}
- - {might: 11, share: 3, size: 8}
- - rules: [Frail, Poor Shot]
    might: 14
    move: 9
    share: 3
    size: 5
- - rules: [Frail, Poor Shot]
    might: 12
    move: 9
    share: 3
    size: 5
- - rules: [Frail, Poor Shot]
    might: 11
    move: 9
    share: 3
    size: 5
- - rules: [Hulking]
    might: 11
    move: 9
    share: 3
    size: 10
- - {might: 10, move: 12, share: 3, size: 10}
- - rules: [Fleet, Tough]
    might: 5
    move: 9
    share: 1
    size: 12
- - rules: [Fleet, Tough]
    might: 7
    share: 1
    size: 12
- - rules: [Blademaster, Steady Aim]
    might: 16
    share: 1
    size: 10
- - rules: [Blademaster, Steady Aim]
    might: 15
    share: 1
    size: 10
- - rules: [Steady Aim]
    might: 16
    move: 8
    share: 3
    size: 10
  - {might: 4, share: 3, size: 3}
- - rules: [Duellist, Steady Aim]
    might: 13
    share: 3
    size: 8
- - rules: [Steady Aim]
    might: 5
    move: 12
    share: 1
    size: 10
- - rules: [Brawler]
    might: 11
    move: 9
    share: 1
    size: 12
- - {might: 19, share: 1, size: 12}
- - {might: 18, share: 1, size: 12}
- - rules: [Jump Pack]
    might: 14
    share: 3
    size: 12
  - {might: 15, move: 4, share: 1, size: 12}
- - {might: 12, move: 8, share: 1, size: 10}
- - {might: 15, move: 4, share: 1, size: 12}
- - rules: [Jump Pack]
    might: 14
    share: 3
    size: 12
- - {might: 11, move: 8, share: 1, size: 10}
- - {might: 11, move: 8, share: 1, size: 10}
  - {might: 16, share: 1, size: 12}
- - {might: 14, move: 4, share: 3, size: 5}
- - {might: 10, move: 4, share: 3, size: 5}
- - rules: [Steady Aim]
    might: 17
    move: 9
    share: 3
    size: 10
- - rules: [Brawler]
    might: 9
    share: 1
    size: 10
- - rules: [Brawler]
    might: 18
    share: 1
    size: 10
- - {might: 11, move: 9, share: 1, size: 10}
  - {might: 14, move: 4, share: 3, size: 5}
  - {might: 19, share: 1, size: 12}
- - {might: 8, move: 12, share: 3, size: 12}
- - {might: 8, move: 12, share: 3, size: 8}
- - {might: 16, share: 1, size: 12}
  - {might: 8, move: 8, share: 1, size: 10}
  - {might: 8, move: 8, share: 2, size: 10}
- - {might: 15, share: 1, size: 10}
- - {might: 9, share: 1, size: 12}
- - rules: [Duellist]
    might: 14
    share: 1
    size: 12
- - rules: [Blademaster]
    might: 6
    share: 1
    size: 3
  - rules: [Fleet]
    might: 9
    share: 3
    size: 12
  - {might: 7, share: 3, size: 12}
- - rules: [Blademaster]
    might: 4
    share: 1
    size: 3
  - rules: [Fleet]
    might: 9
    share: 3
    size: 12
  - {might: 10, share: 1, size: 12}
- - {might: 16, share: 1, size: 12}
  - {might: 7, move: 8, share: 2, size: 10}
  - {might: 8, move: 8, share: 1, size: 10}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 4
    share: 3
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 2
    size: 10
  - {might: 24, move: 16, share: 1, size: 12}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 12
    share: 3
    size: 10
- - {might: 13, move: 4, share: 1, size: 12}
- - {might: 15, move: 4, share: 5, size: 12}
- - rules: [Rapid Fire]
    might: 6
    share: 1
    size: 12
- - rules: [Rapid Fire]
    might: 16
    share: 1
    size: 10
- - {might: 18, move: 16, share: 1, size: 10}
- - {might: 16, move: 4, share: 3, size: 12}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 2
    size: 10
  - {might: 16, share: 1, size: 10}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 2
    size: 10
  - {might: 18, share: 1, size: 10}
- - {might: 16, share: 1, size: 10}
- - rules: [Rapid Fire]
    might: 7
    share: 1
    size: 12
- - {might: 18, move: 2, share: 1, size: 12}
- - rules: [Rapid Fire]
    might: 6
    share: 5
    size: 12
- - {might: 9, share: 5, size: 8}
- - {might: 8, share: 3, size: 8}
- - rules: [Frail, Stealthy]
    might: 20
    move: 8
    share: 1
    size: 10
  - rules: [Rapid Fire]
    might: 7
    move: 8
    share: 1
    size: 12
  - rules: [Rapid Fire]
    might: 7
    share: 1
    size: 12
