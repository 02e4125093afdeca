# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - rules: [Poor Shot, Steady Aim]
    might: 26
    share: 3
    size: 12
  - {might: 18, share: 1, size: 5}
- - rules: [Poor Shot, Steady Aim]
    might: 26
    share: 3
    size: 10
  - {might: 19, share: 1, size: 5}
- - {might: 27, move: 2, share: 3, size: 1}
- - rules: [Steady Aim]
    might: 23
    share: 3
    size: 10
  - {might: 28, move: 4, share: 1, size: 10}
- - rules: [Blademaster]
    might: 14
    move: 16
    share: 1
    size: 8
- - rules: [Blademaster]
    might: 14
    move: 16
    share: 5
    size: 5
- - rules: [Marksman]
    might: 3
    move: 4
    share: 1
    size: 1
  - rules: [Marksman]
    might: 5
    share: 3
    size: 12
- - rules: [Blademaster]
    might: 14
    move: 16
    share: 1
    size: 5
- - rules: &id001 [Blademaster, Poor Shot]
    might: 9
    move: 9
    share: 1
    size: 12
  - rules: *id001
    might: 9
    move: 9
    share: 1
    size: 12
- - rules: [Blademaster, Poor Shot]
    might: 9
    move: 9
    share: 1
    size: 5
- - rules: [Blademaster, Poor Shot]
    might: 9
    move: 9
    share: 1
    size: 12
- - rules: [Blademaster, Poor Shot]
    might: 7
    move: 9
    share: 1
    size: 12
- - rules: [Duellist]
    might: 6
    move: 16
    share: 3
    size: 12
- - rules: [Frail, Hulking]
    might: 9
    share: 1
    size: 12
- - rules: [Stealthy]
    might: 15
    move: 9
    share: 1
    size: 12
- - rules: [Marksman]
    might: 7
    share: 3
    size: 5
- - {might: 14, share: 1, size: 12}
- - {might: 16, share: 1, size: 12}
- - {might: 14, share: 3, size: 12}
- - rules: [Fleet]
    might: 16
    share: 1
    size: 12
- - {might: 18, move: 8, share: 1, size: 10}
- - {might: 18, share: 1, size: 10}
- - rules: [Marksman]
    might: 14
    move: 4
    share: 1
    size: 10
- - {might: 12, share: 3, size: 8}
  - {might: 7, move: 4, share: 3, size: 5}
- - {might: 18, move: 4, share: 1, size: 10}
- - {might: 12, share: 2, size: 8}
  - {might: 17, move: 4, share: 1, size: 10}
- - rules: [Steady Aim]
    might: 16
    share: 3
    size: 8
- - {might: 16, move: 8, share: 1, size: 10}
- - rules: [Steady Aim]
    might: 18
    move: 8
    share: 1
    size: 10
- - rules: [Steady Aim]
    might: 16
    share: 3
    size: 10
- - rules: [Steady Aim]
    might: 18
    share: 1
    size: 10
  - rules: [Steady Aim]
    might: 21
    share: 2
    size: 10
- - rules: [Steady Aim]
    might: 6
    share: 1
    size: 3
- - rules: [Steady Aim]
    might: 18
    share: 1
    size: 10
- - rules: [Steady Aim]
    might: 21
    share: 2
    size: 10
- - {might: 16, move: 8, share: 1, size: 8}
- - rules: [Poor Shot, Steady Aim]
    might: 14
    share: 1
    size: 10
- - {might: 22, share: 1, size: 12}
- - {might: 16, move: 8, share: 3, size: 10}
- - {might: 7, move: 8, share: 1, size: 12}
- - rules: [Duellist, Fleet]
    might: 9
    move: 12
    share: 1
    size: 10
- - rules: [Steady Aim]
    might: 8
    move: 9
    share: 1
    size: 12
- - rules: [Steady Aim]
    might: 11
    move: 9
    share: 1
    size: 12
- - {might: 27, share: 2, size: 10}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
- - {might: 14, share: 3, size: 10}
- - {might: 17, share: 1, size: 12}
- - {might: 13, move: 8, share: 1, size: 12}
- - rules: [Duellist, Poor Shot]
    might: 7
    move: 12
    share: 1
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 15
    move: 8
    share: 5
    size: 10
- - rules: [Hulking, Tough]
    might: 7
    move: 8
    share: 1
    size: 10
  - rules: [Steady Aim, Stealthy]
    might: 16
    share: 3
    size: 10
- - rules: [Rapid Fire]
    might: 11
    share: 3
    size: 10
- - {might: 18, share: 1, size: 12}
- - rules: [Rapid Fire]
    might: 7
    share: 3
    size: 10
- - {might: 16, move: 4, share: 3, size: 12}
- - {might: 16, move: 4, share: 5, size: 12}
- - {might: 16, share: 1, size: 10}
- - {might: 16, share: 3, size: 8}
- - rules: [Rapid Fire]
    might: 15
    share: 3
    size: 12
- - {might: 14, move: 8, share: 1, size: 12}
- - {might: 16, move: 4, share: 2, size: 12}
- - {might: 12, move: 8, share: 1, size: 12}
- - {might: 24, share: 5, size: 12}
