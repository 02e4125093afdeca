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
- - rules: [Fleet, Hulking]
    might: 12
    share: 1
    size: 12
  - rules: [Marksman]
    might: 3
    share: 1
    size: 1
  - rules: [Marksman]
    might: 5
    share: 3
    size: 12
- - rules: [Fleet, Hulking]
    might: 12
    share: 1
    size: 12
  - rules: [Marksman]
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
    share: 1
    size: 12
- - rules: [Marksman]
    might: 3
    share: 1
    size: 1
  - rules: [Marksman]
    might: 5
    share: 3
    size: 12
- - rules: [Jump Pack]
    might: 17
    move: 2
    share: 1
    size: 10
- - rules: [Jump Pack]
    might: 17
    move: 2
    share: 5
    size: 10
- - rules: [Jump Pack]
    might: 17
    move: 2
    share: 5
    size: 10
  - {might: 4, move: 9, share: 1, size: 12}
- - {might: 12, share: 3, size: 3}
- - rules: [Fleet, Tough]
    might: 5
    move: 9
    share: 1
    size: 12
- - rules: [Fleet, Tough]
    might: 6
    move: 9
    share: 1
    size: 12
- - rules: [Stealthy]
    might: 17
    move: 2
    share: 5
    size: 10
- - rules: [Fleet, Tough]
    might: 7
    move: 9
    share: 3
    size: 12
- - {might: 17, share: 5, size: 10}
  - {might: 4, move: 9, share: 1, size: 12}
- - rules: [Jump Pack]
    might: 17
    share: 5
    size: 10
  - {might: 4, move: 9, share: 1, size: 12}
- - {might: 20, share: 1, size: 10}
  - {might: 4, move: 9, share: 1, size: 12}
  - {might: 7, move: 12, share: 3, size: 5}
- - rules: [Duellist, Steady Aim]
    might: 25
    move: 12
    share: 3
    size: 12
- - rules: [Duellist, Steady Aim]
    might: 25
    share: 1
    size: 12
- - rules: [Duellist, Steady Aim]
    might: 29
    share: 1
    size: 12
- - rules: [Duellist, Steady Aim]
    might: 26
    share: 1
    size: 12
- - rules: [Duellist, Rapid Fire]
    might: 17
    move: 2
    share: 1
    size: 12
- - rules: [Duellist, Rapid Fire]
    might: 16
    move: 2
    share: 1
    size: 12
- - {might: 16, share: 3, size: 8}
  - {might: 7, move: 4, share: 3, size: 5}
- - {might: 10, share: 1, size: 12}
- - rules: [Duellist, Steady Aim]
    might: 12
    move: 12
    share: 1
    size: 12
  - rules: [Duellist, Steady Aim]
    might: 12
    move: 4
    share: 1
    size: 12
- - rules: [Duellist, Steady Aim]
    might: 12
    move: 4
    share: 1
    size: 12
- - rules: [Duellist, Steady Aim]
    might: 25
    move: 12
    share: 5
    size: 12
- - {might: 16, move: 12, share: 3, size: 12}
  - {might: 8, move: 8, share: 3, size: 10}
- - {might: 24, move: 4, share: 1, size: 10}
- - {might: 19, move: 9, share: 3, size: 3}
- - rules: [Steady Aim]
    might: 5
    share: 1
    size: 8
- - {might: 10, move: 8, share: 1, size: 10}
- - {might: 27, move: 4, share: 1, size: 10}
- - {might: 8, move: 8, share: 1, size: 10}
- - rules: [Rapid Fire, Stealthy]
    might: 15
    move: 9
    share: 1
    size: 12
- - rules: [Rapid Fire, Stealthy]
    might: 19
    move: 9
    share: 1
    size: 8
- - rules: [Brawler]
    might: 13
    move: 4
    share: 1
    size: 12
  - rules: [Steady Aim]
    might: 5
    share: 1
    size: 8
- - {might: 7, move: 8, share: 3, size: 12}
- - {might: 8, move: 8, share: 3, size: 12}
- - {might: 5, share: 1, size: 3}
- - rules: [Steady Aim]
    might: 3
    move: 8
    share: 1
    size: 10
  - {might: 5, share: 1, size: 3}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
  - {might: 20, move: 9, share: 1, size: 10}
- - {might: 16, share: 3, size: 10}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
- - {might: 10, share: 3, size: 10}
- - {might: 17, share: 3, size: 10}
- - {might: 16, move: 4, share: 3, size: 10}
- - {might: 14, share: 1, size: 10}
- - {might: 16, share: 3, size: 10}
  - {might: 16, share: 3, size: 10}
- - rules: [Brawler]
    might: 9
    share: 1
    size: 10
- - rules: [Frail, Tough]
    might: 7
    share: 1
    size: 3
- - rules: [Hulking]
    might: 14
    share: 1
    size: 5
- - rules: [Blademaster, Stealthy]
    might: 15
    move: 4
    share: 3
    size: 5
- - rules: [Rapid Fire]
    might: 16
    move: 4
    share: 1
    size: 10
- - rules: [Blademaster, Stealthy]
    might: 16
    move: 4
    share: 2
    size: 5
- - rules: [Blademaster, Stealthy]
    might: 17
    move: 4
    share: 2
    size: 5
- - rules: [Blademaster]
    might: 7
    share: 1
    size: 12
  - {might: 22, move: 12, share: 3, size: 12}
- - {might: 16, share: 3, size: 8}
- - rules: [Frail, Tough]
    might: 7
    share: 1
    size: 3
  - {might: 18, move: 2, share: 3, size: 10}
  - {might: 5, share: 3, size: 5}
- - rules: [Frail]
    might: 21
    share: 1
    size: 8
  - rules: [Rapid Fire, Tough]
    might: 5
    share: 3
    size: 5
- - rules: [Rapid Fire]
    might: 16
    move: 4
    share: 3
    size: 10
- - rules: [Rapid Fire]
    might: 16
    move: 4
    share: 1
    size: 10
  - {might: 11, move: 8, share: 2, size: 12}
- - {might: 11, move: 8, share: 2, size: 12}
