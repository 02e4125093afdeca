# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - rules: [Steady Aim]
    might: 23
    share: 3
    size: 10
  - {might: 28, move: 4, share: 1, size: 10}
- - rules: [Fleet, Steady Aim]
    might: 21
    share: 1
    size: 5
- - {might: 27, move: 2, share: 3, size: 8}
- - rules: [Fleet, Steady Aim]
    might: 21
    share: 1
    size: 12
  - {might: 33, move: 4, share: 1, size: 10}
- - rules: [Poor Shot]
    might: 16
    move: 16
    share: 1
    size: 10
- - rules: [Poor Shot]
    might: 14
    move: 16
    share: 1
    size: 5
- - rules: [Poor Shot]
    might: 14
    move: 16
    share: 3
    size: 1
- - rules: [Poor Shot]
    might: 14
    move: 16
    share: 1
    size: 1
- - rules: [Blademaster, Poor Shot]
    might: 7
    move: 9
    share: 1
    size: 12
- - rules: [Blademaster, Poor Shot]
    might: 7
    move: 9
    share: 5
    size: 12
- - rules: [Blademaster, Poor Shot]
    might: 10
    move: 8
    share: 2
    size: 5
  - rules: [Blademaster, Poor Shot]
    might: 7
    move: 9
    share: 1
    size: 12
- - rules: [Blademaster, Poor Shot]
    might: 8
    move: 8
    share: 1
    size: 5
- - rules: [Stealthy]
    might: 16
    share: 1
    size: 12
- - rules: &id001 [Stealthy]
    might: 15
    move: 9
    share: 1
    size: 12
  - rules: *id001
    might: 15
    move: 9
    share: 1
    size: 12
- - rules: [Hulking]
    might: 12
    move: 9
    share: 3
    size: 10
- - rules: [Hulking]
    might: 12
    move: 9
    share: 3
    size: 12
  - rules: [Rapid Fire]
    might: 9
    share: 1
    size: 12
- - rules: [Hulking]
    might: 9
    move: 9
    share: 5
    size: 10
- - rules: [Hulking]
    might: 9
    move: 9
    share: 2
    size: 10
- - rules: [Hulking]
    might: 9
    share: 3
    size: 10
  - {might: 12, share: 3, size: 10}
- - {might: 1, move: 4, share: 1, size: 12}
  - {might: 11, share: 3, size: 10}
  - {might: 5, move: 12, share: 1, size: 12}
- - {might: 21, move: 2, share: 1, size: 10}
- - {might: 23, move: 2, share: 1, size: 10}
- - {might: 15, share: 5, size: 10}
  - {might: 21, move: 2, share: 2, size: 10}
- - {might: 21, move: 2, share: 2, size: 10}
- - rules: [Rapid Fire, Stealthy]
    might: 17
    share: 1
    size: 10
- - rules: [Rapid Fire, Stealthy]
    might: 20
    share: 1
    size: 10
- - {might: 23, share: 1, size: 10}
- - {might: 26, move: 4, share: 1, size: 10}
- - {might: 14, move: 4, share: 3, size: 10}
- - {might: 6, move: 4, share: 3, size: 10}
- - {might: 26, move: 4, share: 1, size: 8}
- - rules: [Brawler]
    might: 5
    move: 9
    share: 1
    size: 10
- - rules: [Jump Pack, Steady Aim]
    might: 3
    share: 3
    size: 5
  - {might: 28, move: 9, share: 3, size: 5}
- - {might: 9, share: 3, size: 10}
- - {might: 26, share: 3, size: 12}
  - {might: 3, share: 3, size: 12}
  - {might: 4, share: 1, size: 8}
- - rules: [Steady Aim]
    might: 26
    share: 1
    size: 10
- - rules: [Steady Aim]
    might: 23
    share: 1
    size: 10
  - rules: [Steady Aim]
    might: 26
    share: 1
    size: 10
- - rules: [Duellist, Fleet]
    might: 8
    move: 12
    share: 3
    size: 10
- - rules: [Steady Aim]
    might: 23
    move: 4
    share: 1
    size: 10
- - rules: [Marksman]
    might: 5
    share: 1
    size: 10
  - rules: [Steady Aim]
    might: 3
    move: 16
    share: 3
    size: 5
- - rules: [Steady Aim]
    might: 28
    share: 1
    size: 10
- - rules: [Rapid Fire]
    might: 14
    move: 2
    share: 3
    size: 10
- - rules: [Fleet]
    might: 8
    share: 3
    size: 8
- - {might: 28, share: 1, size: 10}
- - rules: &id002 [Fleet]
    might: 8
    share: 3
    size: 8
  - rules: *id002
    might: 8
    share: 3
    size: 8
- - {might: 30, share: 1, size: 10}
- - {might: 27, share: 1, size: 8}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
- - {might: 13, share: 3, size: 10}
- - rules: [Steady Aim]
    might: 3
    share: 1
    size: 12
  - {might: 17, share: 1, size: 12}
- - rules: [Steady Aim]
    might: 3
    share: 1
    size: 12
  - {might: 14, share: 3, size: 10}
- - {might: 14, share: 1, size: 10}
- - {might: 7, share: 5, size: 12}
- - rules: [Steady Aim]
    might: 4
    share: 3
    size: 5
- - {might: 21, move: 2, share: 1, size: 12}
- - {might: 14, share: 3, size: 10}
- - rules: [Frail, Tough]
    might: 7
    share: 1
    size: 3
- - {might: 16, move: 4, share: 3, size: 12}
- - {might: 16, move: 4, share: 3, size: 12}
  - {might: 16, move: 4, share: 3, size: 12}
- - {might: 16, move: 4, share: 3, size: 12}
  - {might: 16, share: 1, size: 10}
- - {might: 16, move: 8, share: 1, size: 10}
- - rules: [Steady Aim]
    might: 24
    share: 1
    size: 10
- - rules: [Steady Aim]
    might: 27
    share: 5
    size: 10
  - rules: [Steady Aim]
    might: 4
    share: 1
    size: 10
- - rules: [Rapid Fire, Tough]
    might: 5
    share: 3
    size: 5
- - rules: [Steady Aim]
    might: 27
    share: 5
    size: 10
- - {might: 25, share: 3, size: 8}
- - {might: 16, move: 4, share: 3, size: 12}
  - {might: 6, move: 4, share: 3, size: 12}
- - rules: [Steady Aim]
    might: 28
    share: 5
    size: 10
  - {might: 19, move: 4, share: 1, size: 10}
