# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - {might: 33, move: 2, share: 1, size: 10}
- - {might: 21, move: 2, share: 1, size: 10}
- - {might: 17, move: 2, share: 1, size: 10}
- - {might: 19, move: 4, share: 1, size: 12}
- - rules: [Marksman, Steady Aim]
    might: 13
    share: 1
    size: 10
- - rules: [Marksman, Steady Aim]
    might: 10
    share: 1
    size: 10
- - rules: [Marksman, Steady Aim]
    might: 13
    share: 3
    size: 10
- - rules: [Marksman, Steady Aim]
    might: 13
    move: 4
    share: 1
    size: 10
- - rules: &id001 [Fleet, Frail]
    might: 7
    share: 3
    size: 8
  - rules: *id001
    might: 7
    share: 3
    size: 8
- - rules: [Fleet, Frail]
    might: 7
    share: 3
    size: 8
  - {might: 4, move: 16, share: 1, size: 12}
- - rules: [Fleet, Frail]
    might: 7
    share: 3
    size: 8
- - rules: [Fleet, Frail]
    might: 5
    share: 3
    size: 8
- - rules: [Marksman, Steady Aim]
    might: 13
    share: 3
    size: 10
  - {might: 23, move: 12, share: 3, size: 10}
- - {might: 17, share: 3, size: 10}
- - rules: [Marksman, Steady Aim]
    might: 17
    share: 3
    size: 10
- - rules: [Marksman, Steady Aim]
    might: 12
    share: 3
    size: 10
- - rules: [Marksman, Steady Aim]
    might: 14
    move: 9
    share: 1
    size: 12
- - {might: 16, move: 9, share: 1, size: 10}
- - {might: 13, move: 9, share: 1, size: 12}
- - {might: 12, move: 9, share: 1, size: 10}
- - rules: [Marksman]
    might: 4
    move: 9
    share: 3
    size: 10
- - rules: [Fleet]
    might: 9
    share: 1
    size: 5
  - rules: [Marksman]
    might: 4
    move: 9
    share: 3
    size: 10
- - rules: [Marksman]
    might: 4
    move: 9
    share: 3
    size: 10
  - {might: 9, share: 1, size: 5}
- - rules: [Jump Pack]
    might: 5
    share: 1
    size: 10
  - rules: [Marksman]
    might: 4
    move: 9
    share: 3
    size: 10
- - rules: [Brawler]
    might: 16
    move: 4
    share: 1
    size: 10
- - rules: [Marksman, Steady Aim]
    might: 14
    move: 9
    share: 2
    size: 12
- - {might: 16, move: 8, share: 1, size: 10}
- - rules: [Rapid Fire]
    might: 7
    move: 8
    share: 1
    size: 12
- - rules: [Rapid Fire]
    might: 14
    move: 8
    share: 1
    size: 12
- - {might: 10, move: 9, share: 3, size: 8}
  - {might: 25, move: 2, share: 3, size: 8}
- - {might: 14, move: 4, share: 3, size: 5}
- - rules: [Rapid Fire]
    might: 12
    move: 8
    share: 1
    size: 12
- - {might: 22, move: 4, share: 1, size: 10}
- - {might: 5, share: 1, size: 8}
- - {might: 8, move: 16, share: 3, size: 8}
- - {might: 9, move: 16, share: 3, size: 10}
- - {might: 7, move: 8, share: 1, size: 12}
- - {might: 8, move: 16, share: 3, size: 10}
- - rules: [Marksman]
    might: 7
    share: 1
    size: 12
- - rules: [Marksman]
    might: 8
    share: 1
    size: 12
  - {might: 8, move: 16, share: 1, size: 10}
- - rules: [Marksman]
    might: 8
    share: 1
    size: 12
- - rules: [Fleet, Tough]
    might: 7
    share: 1
    size: 8
  - {might: 7, move: 8, share: 1, size: 12}
- - {might: 7, move: 9, share: 1, size: 12}
- - rules: [Fleet, Tough]
    might: 8
    share: 1
    size: 8
- - rules: [Marksman]
    might: 6
    move: 2
    share: 1
    size: 12
- - rules: [Steady Aim, Stealthy]
    might: 21
    move: 4
    share: 1
    size: 12
- - rules: [Stealthy]
    might: 13
    share: 1
    size: 10
- - rules: [Steady Aim, Stealthy]
    might: 31
    move: 4
    share: 1
    size: 12
- - {might: 7, share: 1, size: 10}
- - {might: 14, move: 4, share: 1, size: 12}
- - {might: 12, share: 3, size: 12}
- - rules: [Rapid Fire]
    might: 6
    share: 1
    size: 12
- - {might: 12, share: 3, size: 12}
  - {might: 5, share: 5, size: 10}
- - {might: 12, share: 3, size: 12}
  - {might: 5, share: 1, size: 10}
- - {might: 6, share: 1, size: 12}
- - {might: 9, share: 3, size: 12}
- - {might: 16, share: 1, size: 12}
- - {might: 15, share: 3, size: 12}
- - rules: [Duellist]
    might: 4
    share: 3
    size: 12
  - rules: [Duellist]
    might: 5
    share: 3
    size: 12
- - {might: 12, share: 5, size: 12}
- - rules: [Steady Aim]
    might: 27
    share: 5
    size: 10
- - {might: 19, move: 2, share: 1, size: 10}
- - rules: [Poor Shot, Steady Aim]
    might: 27
    share: 5
    size: 10
  - {might: 12, move: 8, share: 1, size: 12}
- - rules: [Poor Shot, Steady Aim]
    might: 27
    share: 5
    size: 10
  - {might: 12, move: 8, share: 1, size: 12}
  - {might: 18, move: 9, share: 1, size: 10}
- - {might: 12, move: 8, share: 1, size: 12}
  - {might: 18, move: 9, share: 1, size: 10}
