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
- - rules: [Steady Aim]
    might: 5
    share: 3
    size: 10
- - rules: [Steady Aim]
    might: 3
    share: 3
    size: 8
- - rules: [Brawler, Stealthy]
    might: 17
    share: 3
    size: 8
- - rules: [Steady Aim]
    might: 1
    share: 3
    size: 8
- - rules: [Marksman]
    might: 14
    share: 1
    size: 3
- - rules: [Marksman]
    might: 16
    share: 1
    size: 3
- - rules: [Marksman]
    might: 15
    share: 1
    size: 3
- - rules: [Steady Aim]
    might: 14
    share: 3
    size: 10
- - rules: &id001 [Steady Aim]
    might: 14
    share: 3
    size: 10
  - rules: *id001
    might: 14
    share: 3
    size: 10
- - rules: [Hulking]
    might: 9
    move: 9
    share: 3
    size: 12
  - rules: [Steady Aim]
    might: 14
    share: 3
    size: 10
- - rules: [Steady Aim]
    might: 14
    move: 12
    share: 3
    size: 10
- - {might: 26, move: 4, share: 3, size: 12}
- - rules: [Stealthy]
    might: 10
    move: 4
    share: 1
    size: 12
- - rules: &id002 [Steady Aim]
    might: 14
    share: 3
    size: 10
  - rules: *id002
    might: 17
    share: 3
    size: 10
- - {might: 16, share: 1, size: 12}
- - {might: 17, share: 3, size: 12}
- - {might: 11, share: 1, size: 12}
  - {might: 17, share: 1, size: 12}
- - {might: 17, share: 1, size: 12}
- - rules: [Steady Aim, Tough]
    might: 1
    share: 1
    size: 5
- - {might: 15, move: 4, share: 1, size: 12}
- - {might: 10, share: 3, size: 5}
- - {might: 20, share: 1, size: 10}
- - {might: 20, share: 1, size: 10}
  - {might: 20, share: 1, size: 10}
- - rules: [Rapid Fire]
    might: 15
    share: 1
    size: 12
- - {might: 22, move: 4, share: 1, size: 10}
- - {might: 23, move: 4, share: 1, size: 10}
- - {might: 16, share: 1, size: 12}
  - {might: 17, share: 1, size: 12}
- - {might: 25, move: 4, share: 1, size: 10}
- - {might: 8, move: 4, share: 1, size: 10}
- - {might: 16, share: 1, size: 8}
- - {might: 15, share: 1, size: 8}
- - rules: [Duellist]
    might: 14
    share: 1
    size: 12
- - {might: 10, move: 2, share: 1, size: 1}
  - {might: 5, share: 3, size: 5}
- - rules: [Hulking, Jump Pack]
    might: 11
    move: 2
    share: 3
    size: 12
- - {might: 6, move: 9, share: 3, size: 12}
- - rules: [Blademaster]
    might: 6
    share: 1
    size: 3
  - rules: [Fleet]
    might: 9
    share: 3
    size: 12
  - {might: 10, share: 1, size: 12}
- - {might: 9, move: 8, share: 3, size: 12}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 21
    move: 4
    share: 1
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 5
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 31
    move: 4
    share: 1
    size: 12
- - {might: 16, move: 4, share: 1, size: 12}
- - rules: [Steady Aim, Stealthy]
    might: 34
    move: 4
    share: 1
    size: 12
- - rules: [Steady Aim]
    might: 9
    share: 1
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 25
    move: 4
    share: 1
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 18
    move: 4
    share: 1
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 15
    move: 4
    share: 1
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 2
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 22
    move: 4
    share: 1
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 28
    move: 4
    share: 1
    size: 12
- - rules: [Fleet]
    might: 12
    share: 3
    size: 12
- - rules: [Rapid Fire]
    might: 12
    share: 2
    size: 8
- - rules: [Steady Aim]
    might: 27
    share: 1
    size: 10
- - rules: [Brawler, Steady Aim]
    might: 13
    share: 3
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 13
    move: 4
    share: 1
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 17
    move: 4
    share: 1
    size: 12
