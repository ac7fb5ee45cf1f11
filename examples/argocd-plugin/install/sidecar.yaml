apiVersion: apps/v1
kind: Deployment
metadata:
  name: argocd-repo-server
spec:
  template:
    spec:
      containers:
      - name: clusterloom
        image: localhost/clusterloom:dev   # where you pushed the result of make image
        command: [/var/run/argocd/argocd-cmp-server]
        securityContext:
          runAsNonRoot: true
          runAsUser: 999
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
          capabilities: {drop: [ALL]}
          seccompProfile: {type: RuntimeDefault}
        volumeMounts:
        - {name: var-files, mountPath: /var/run/argocd}
        - {name: plugins, mountPath: /home/argocd/cmp-server/plugins}
        - {name: clusterloom-plugin, mountPath: /home/argocd/cmp-server/config}
        - {name: clusterloom-tmp, mountPath: /tmp}
      volumes:
      - name: clusterloom-plugin
        configMap: {name: clusterloom-plugin}
      - name: clusterloom-tmp
        emptyDir: {}
