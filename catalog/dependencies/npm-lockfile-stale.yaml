slug: npm-lockfile-stale
title: 'package-lock.json does not match package.json: run `npm install`'
errorMessage: '`npm ci` can only install packages when your package.json and package-lock.json'
area: dependencies
deterministic: true
documentation: '`npm ci` never changes the lock file. The packages that differ are listed after this line.'
solutions:
  - Run `npm install` with the npm version that CI uses, and commit `package-lock.json`.
examples:
  match:
    - 'npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync.'
  noMatch:
    - 'npm warn old lockfile The package-lock.json file was created with an old version of npm'
