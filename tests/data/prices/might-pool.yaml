# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - rules: [Steady Aim]
    might: 53
    share: 3
    size: 10
  - {might: 28, move: 4, share: 1, size: 10}
- - rules: [Steady Aim]
    might: 23
    share: 5
    size: 10
  - {might: 28, move: 4, share: 1, size: 10}
- - rules: [Steady Aim]
    might: 23
    share: 3
    size: 10
  - {might: 28, move: 4, share: 1, size: 10}
- - rules: [Poor Shot, Steady Aim]
    might: 26
    share: 3
    size: 12
  - {might: 27, move: 2, share: 3, size: 1}
- - rules: [Marksman]
    might: 1
    share: 1
    size: 1
  - rules: [Marksman]
    might: 3
    share: 1
    size: 1
  - rules: [Marksman]
    might: 5
    share: 3
    size: 12
- - rules: [Marksman]
    might: 5
    share: 3
    size: 12
  - {might: 7, move: 16, share: 1, size: 12}
- - rules: [Marksman]
    might: 2
    share: 1
    size: 1
  - rules: [Marksman]
    might: 5
    move: 12
    share: 3
    size: 12
  - rules: [Poor Shot]
    might: 14
    move: 16
    share: 1
    size: 1
- - rules: [Marksman]
    might: 2
    share: 1
    size: 1
  - rules: [Marksman]
    might: 5
    move: 8
    share: 3
    size: 12
  - rules: [Poor Shot]
    might: 14
    move: 16
    share: 1
    size: 1
- - rules: [Steady Aim]
    might: 23
    share: 3
    size: 5
- - rules: &id001 [Steady Aim]
    might: 23
    share: 3
    size: 10
  - rules: *id001
    might: 23
    share: 3
    size: 10
- - rules: [Steady Aim]
    might: 23
    share: 3
    size: 10
- - rules: [Hulking]
    might: 11
    move: 9
    share: 3
    size: 12
  - rules: [Poor Shot, Steady Aim]
    might: 26
    share: 3
    size: 12
- - rules: [Hulking]
    might: 11
    move: 9
    share: 3
    size: 12
- - {might: 26, move: 2, share: 2, size: 5}
- - rules: [Hulking]
    might: 11
    move: 9
    share: 3
    size: 12
  - {might: 22, move: 9, share: 1, size: 3}
- - rules: [Blademaster, Rapid Fire]
    might: 7
    share: 1
    size: 8
  - rules: [Marksman]
    might: 10
    move: 8
    share: 1
    size: 10
- - rules: [Frail]
    might: 12
    share: 3
    size: 10
- - rules: [Hulking]
    might: 11
    move: 9
    share: 3
    size: 12
  - rules: [Poor Shot, Steady Aim]
    might: 25
    share: 3
    size: 12
- - rules: [Frail]
    might: 14
    share: 3
    size: 10
- - rules: [Steady Aim]
    might: 23
    share: 3
    size: 8
- - {might: 15, share: 1, size: 8}
- - rules: [Steady Aim]
    might: 23
    share: 1
    size: 8
- - {might: 14, share: 3, size: 10}
- - rules: [Steady Aim]
    might: 24
    share: 1
    size: 8
- - rules: [Steady Aim]
    might: 6
    share: 1
    size: 8
- - rules: &id002 [Steady Aim]
    might: 23
    move: 2
    share: 3
    size: 8
  - rules: *id002
    might: 23
    move: 2
    share: 3
    size: 8
- - rules: [Steady Aim]
    might: 23
    move: 2
    share: 3
    size: 8
- - rules: [Poor Shot, Steady Aim]
    might: 25
    share: 3
    size: 12
- - rules: [Steady Aim]
    might: 24
    share: 1
    size: 12
- - {might: 11, move: 2, share: 3, size: 10}
  - {might: 16, move: 12, share: 3, size: 12}
- - {might: 8, move: 2, share: 3, size: 10}
  - {might: 9, move: 12, share: 3, size: 12}
- - rules: [Steady Aim]
    might: 26
    move: 2
    share: 3
    size: 8
- - rules: [Steady Aim]
    might: 26
    move: 2
    share: 2
    size: 8
- - rules: [Steady Aim]
    might: 25
    move: 2
    share: 5
    size: 8
- - rules: [Steady Aim]
    might: 21
    share: 3
    size: 8
- - rules: [Steady Aim]
    might: 23
    move: 2
    share: 3
    size: 12
- - {might: 14, share: 1, size: 8}
  - {might: 16, share: 1, size: 8}
- - {might: 33, move: 8, share: 3, size: 12}
- - {might: 8, move: 8, share: 3, size: 12}
  - {might: 9, share: 3, size: 12}
- - rules: [Steady Aim]
    might: 23
    share: 3
    size: 12
- - rules: [Steady Aim]
    might: 23
    share: 3
    size: 12
  - {might: 8, move: 8, share: 3, size: 12}
- - {might: 26, move: 8, share: 1, size: 8}
  - {might: 8, move: 8, share: 3, size: 12}
- - {might: 8, move: 8, share: 3, size: 12}
  - {might: 9, share: 2, size: 12}
- - {might: 13, move: 9, share: 3, size: 8}
- - rules: [Steady Aim, Stealthy]
    might: 16
    move: 8
    share: 3
    size: 10
- - {might: 12, share: 2, size: 12}
- - {might: 10, share: 2, size: 12}
- - rules: [Steady Aim]
    might: 9
    share: 5
    size: 12
