slug: edit-cancelled
title: The edit was rejected, and then saved again unchanged
errorMessage: 'Edit cancelled: no valid changes were saved'
area: cli
products: [kops]
role: symptom
generic: true
documentation: >-
  When an edit is not valid, `kops edit` reopens the editor with the reason in the `#` lines at the top. Closing it with
  no further change ends with this message, and stores nothing.
solutions:
  - Make the edit again, and read the `#` lines at the top when the editor reopens.
  - Your text is in the file named after `A copy of your changes has been stored to`.
filePath: cmd/kops/edit_cluster.go
examples:
  match:
    - 'Error: Edit cancelled: no valid changes were saved.'
  noMatch:
    - 'Edit cancelled: no changes made.'
