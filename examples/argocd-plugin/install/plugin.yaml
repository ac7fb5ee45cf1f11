apiVersion: argoproj.io/v1alpha1
kind: ConfigManagementPlugin
metadata:
  name: clusterloom
spec:
  generate:
    # The image has no shell, and needs none. Argo CD runs this in the Application's path.
    command: [clusterloom, render, .]
