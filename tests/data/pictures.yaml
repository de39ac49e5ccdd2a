# This project's own pictures. After a change that is meant: slotviz snapshot tests/data/pictures.yaml --update
format: 1
scenarios:
  - {title: gem-storm, source: gem-storm, round: 11, expect: 0.7}
  - {title: three-pigs, source: three-pigs, round: 51, expect: 1.08}
  - {title: fish-ways, source: fish-ways, round: 138, expect: 9.6}
