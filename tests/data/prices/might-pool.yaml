# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - {might: 27, move: 2, share: 3, size: 1}
  - {might: 27, move: 2, share: 3, size: 1}
- - {might: 27, move: 2, share: 3, size: 1}
- - {might: 27, move: 2, share: 3, size: 1}
  - {might: 27, move: 2, share: 3, size: 5}
- - rules: [Poor Shot, Steady Aim]
    might: 25
    share: 3
    size: 12
  - {might: 19, share: 1, size: 5}
- - rules: [Marksman]
    might: 3
    share: 1
    size: 1
  - rules: [Marksman]
    might: 8
    move: 2
    share: 2
    size: 12
- - rules: [Marksman]
    might: 3
    share: 1
    size: 1
  - rules: [Marksman]
    might: 5
    move: 2
    share: 3
    size: 12
  - rules: [Marksman]
    might: 5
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
- - rules: [Duellist, Rapid Fire]
    might: 8
    move: 4
    share: 3
    size: 1
- - rules: [Marksman]
    might: 14
    share: 1
    size: 12
- - rules: &id001 [Marksman]
    might: 14
    share: 1
    size: 3
  - rules: *id001
    might: 14
    share: 1
    size: 3
- - rules: [Marksman]
    might: 13
    share: 1
    size: 3
- - rules: [Marksman]
    might: 14
    share: 1
    size: 3
- - rules: [Marksman]
    might: 17
    share: 1
    size: 12
- - rules: [Marksman]
    might: 14
    share: 3
    size: 12
- - rules: [Marksman]
    might: 14
    share: 1
    size: 12
  - rules: [Marksman]
    might: 14
    share: 1
    size: 3
- - rules: [Marksman]
    might: 20
    share: 1
    size: 8
- - {might: 24, move: 4, share: 3, size: 12}
- - rules: [Fleet]
    might: 6
    share: 1
    size: 5
  - {might: 10, share: 3, size: 10}
- - rules: [Fleet]
    might: 6
    share: 3
    size: 5
- - {might: 10, share: 3, size: 10}
- - rules: [Stealthy]
    might: 10
    move: 2
    share: 3
    size: 1
- - {might: 25, move: 4, share: 3, size: 12}
- - {might: 9, share: 3, size: 12}
- - {might: 25, move: 4, share: 1, size: 12}
- - rules: [Fleet]
    might: 10
    share: 2
    size: 10
- - {might: 22, move: 4, share: 3, size: 12}
- - rules: [Fleet]
    might: 10
    share: 3
    size: 10
- - rules: [Hulking]
    might: 7
    move: 12
    share: 3
    size: 10
  - {might: 6, move: 16, share: 3, size: 10}
- - {might: 10, share: 3, size: 10}
  - {might: 6, move: 16, share: 3, size: 10}
- - rules: [Hulking]
    might: 7
    move: 12
    share: 3
    size: 10
  - {might: 6, move: 12, share: 3, size: 10}
- - rules: [Duellist, Hulking]
    might: 9
    share: 3
    size: 3
- - rules: [Steady Aim]
    might: 16
    move: 4
    share: 3
    size: 12
- - rules: [Steady Aim]
    might: 13
    move: 16
    share: 3
    size: 12
- - {might: 16, move: 4, share: 3, size: 5}
- - rules: [Rapid Fire, Steady Aim]
    might: 10
    move: 4
    share: 3
    size: 12
- - rules: [Steady Aim]
    might: 15
    move: 16
    share: 3
    size: 12
- - rules: [Fleet]
    might: 25
    move: 8
    share: 3
    size: 12
- - rules: [Duellist]
    might: 16
    move: 16
    share: 3
    size: 12
- - rules: [Steady Aim]
    might: 14
    move: 16
    share: 3
    size: 12
- - rules: [Duellist]
    might: 16
    move: 16
    share: 1
    size: 12
- - rules: [Fleet]
    might: 6
    share: 3
    size: 8
- - rules: [Steady Aim]
    might: 4
    move: 16
    share: 1
    size: 5
  - {might: 8, move: 8, share: 3, size: 12}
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
    share: 2
    size: 10
- - rules: [Rapid Fire]
    might: 6
    share: 1
    size: 12
  - {might: 14, share: 3, size: 10}
- - {might: 14, share: 3, size: 10}
- - {might: 8, move: 8, share: 3, size: 12}
- - {might: 14, share: 3, size: 12}
