# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - rules: [Poor Shot, Steady Aim]
    might: 26
    share: 3
    size: 12
  - rules: [Rapid Fire]
    might: 14
    move: 2
    share: 1
    size: 10
- - rules: [Hulking]
    might: 11
    share: 3
    size: 8
- - {might: 19, move: 4, share: 1, size: 12}
- - {might: 16, move: 4, share: 3, size: 12}
  - {might: 19, move: 4, share: 1, size: 12}
- - rules: [Poor Shot, Steady Aim]
    might: 24
    share: 3
    size: 12
  - {might: 5, move: 9, share: 1, size: 10}
- - rules: [Poor Shot, Steady Aim]
    might: 24
    share: 3
    size: 12
  - rules: [Rapid Fire]
    might: 14
    move: 2
    share: 1
    size: 10
- - rules: [Brawler, Stealthy]
    might: 17
    share: 3
    size: 8
- - rules: [Fleet, Hulking]
    might: 12
    share: 1
    size: 12
  - rules: &id001 [Steady Aim]
    might: 2
    share: 3
    size: 10
  - rules: *id001
    might: 2
    share: 3
    size: 10
- - rules: [Marksman]
    might: 14
    move: 16
    share: 1
    size: 12
- - {might: 21, move: 2, share: 1, size: 10}
- - {might: 18, move: 2, share: 1, size: 10}
- - {might: 29, move: 8, share: 1, size: 10}
- - rules: [Tough]
    might: 12
    share: 1
    size: 12
- - rules: [Tough]
    might: 10
    share: 3
    size: 12
- - rules: [Poor Shot, Steady Aim]
    might: 24
    share: 3
    size: 12
  - rules: [Rapid Fire]
    might: 13
    move: 2
    share: 1
    size: 10
- - {might: 13, move: 2, share: 3, size: 12}
  - {might: 22, move: 9, share: 1, size: 3}
- - rules: [Duellist, Steady Aim]
    might: 15
    share: 3
    size: 5
- - {might: 20, share: 1, size: 12}
- - {might: 12, share: 3, size: 10}
- - rules: [Tough]
    might: 12
    share: 1
    size: 12
  - {might: 12, share: 3, size: 10}
- - {might: 25, share: 1, size: 12}
- - {might: 10, move: 4, share: 1, size: 10}
- - rules: [Jump Pack]
    might: 19
    move: 4
    share: 3
    size: 8
- - rules: [Poor Shot, Steady Aim]
    might: 23
    share: 3
    size: 12
- - rules: [Steady Aim, Tough]
    might: 1
    move: 12
    share: 1
    size: 5
- - rules: [Steady Aim, Tough]
    might: 6
    move: 12
    share: 1
    size: 5
- - rules: [Steady Aim, Tough]
    might: 1
    move: 12
    share: 1
    size: 5
  - {might: 8, move: 8, share: 1, size: 5}
- - rules: [Steady Aim, Tough]
    might: 4
    move: 12
    share: 1
    size: 5
  - {might: 10, move: 8, share: 1, size: 5}
- - {might: 25, share: 5, size: 12}
- - rules: [Duellist, Fleet]
    might: 3
    move: 12
    share: 1
    size: 5
  - rules: [Frail]
    might: 2
    share: 3
    size: 8
  - {might: 6, move: 16, share: 3, size: 10}
- - {might: 11, move: 8, share: 2, size: 10}
- - rules: &id002 [Steady Aim]
    might: 16
    share: 5
    size: 10
  - rules: *id002
    might: 16
    share: 5
    size: 10
- - rules: [Steady Aim]
    might: 16
    share: 5
    size: 10
- - {might: 22, move: 4, share: 1, size: 10}
- - {might: 17, share: 2, size: 12}
- - rules: [Steady Aim]
    might: 18
    share: 5
    size: 10
- - rules: [Steady Aim]
    might: 17
    share: 2
    size: 10
- - rules: [Rapid Fire]
    might: 7
    move: 9
    share: 3
    size: 8
- - rules: [Poor Shot]
    might: 13
    share: 1
    size: 12
- - rules: [Brawler]
    might: 9
    move: 8
    share: 3
    size: 12
- - {might: 15, share: 1, size: 10}
- - rules: [Duellist]
    might: 17
    share: 1
    size: 12
  - {might: 6, share: 1, size: 12}
- - {might: 7, share: 1, size: 12}
- - rules: [Duellist]
    might: 7
    share: 1
    size: 12
- - rules: [Steady Aim]
    might: 4
    move: 9
    share: 1
    size: 5
- - rules: [Blademaster, Marksman]
    might: 12
    move: 2
    share: 1
    size: 12
  - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
  - {might: 21, move: 16, share: 1, size: 12}
- - rules: [Steady Aim, Stealthy]
    might: 31
    move: 8
    share: 3
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 14
    move: 8
    share: 3
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
  - {might: 3, share: 1, size: 8}
- - rules: [Blademaster, Brawler]
    might: 3
    share: 1
    size: 8
  - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
- - {might: 26, move: 4, share: 1, size: 10}
- - {might: 25, move: 4, share: 2, size: 8}
- - {might: 25, move: 4, share: 5, size: 10}
- - {might: 25, share: 3, size: 10}
- - rules: [Blademaster, Brawler]
    might: 3
    share: 1
    size: 8
  - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 5
    size: 10
- - rules: [Blademaster, Brawler]
    might: 3
    share: 1
    size: 8
  - rules: [Blademaster, Brawler]
    might: 3
    share: 1
    size: 8
  - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 5
    size: 10
- - rules: [Blademaster, Brawler]
    might: 3
    share: 1
    size: 8
  - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 2
    size: 8
- - rules: [Marksman, Steady Aim]
    might: 4
    move: 9
    share: 1
    size: 12
- - rules: [Frail]
    might: 15
    move: 4
    share: 1
    size: 12
  - rules: [Marksman, Steady Aim]
    might: 4
    move: 9
    share: 1
    size: 12
- - {might: 24, share: 1, size: 10}
- - rules: [Frail]
    might: 7
    move: 4
    share: 1
    size: 12
  - rules: [Marksman, Steady Aim]
    might: 4
    move: 9
    share: 1
    size: 12
- - rules: [Brawler, Steady Aim]
    might: 13
    share: 1
    size: 12
  - rules: [Marksman, Steady Aim]
    might: 5
    move: 9
    share: 1
    size: 12
- - {might: 10, share: 3, size: 8}
  - {might: 18, share: 3, size: 12}
