apiVersion: v2
name: rke2-aws-fleet
description: The speed yardstick. Gives the same 13 objects as clusterloom for each RKE2 cluster on AWS.
version: 0.1.0
