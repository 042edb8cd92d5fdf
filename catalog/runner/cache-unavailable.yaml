slug: cache-unavailable
title: The job's cache could not be restored or saved
errorMessage: 'Failed to restore: Cache service responded'
otherMessages:
  - 'Failed to save: Cache service responded'
  - 'Failed to restore: Tar failed'
  - Failed to CreateCacheEntry
  - Failed to GetCacheEntryDownloadURL
  - Unable to reserve cache with key
  - Cache not found for input keys
  - 'Restore cache failed: Dependencies file is not found'
  - Cache save failed.
area: runner
role: harmless
documentation: >-
  The cache actions only warn when the cache is missing or its service is down. The job goes on without it, more slowly.
examples:
  match:
    - '##[warning]Failed to restore: Cache service responded with 503'
    - 'Failed to save: Unable to reserve cache with key go-linux-0123abcd, another job may be creating this cache.'
