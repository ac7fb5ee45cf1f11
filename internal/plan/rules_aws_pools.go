package plan

import "github.com/clusterloom/clusterloom/internal/plan/value"

// awsPoolRows are the rows of a MachinePool whose group is on AWS.
func awsPoolRows() []row {
	return []row{
		inert(paths("spec.template.spec", "version bootstrap"), refreshDisabled).onlyIf(skipsRefresh),
		inert(spec("template.spec.version"), "the launch template pins its AMI, so the machines keep their version until that changes").
			onlyIf(func(e *edit, _ value.Difference) bool {
				kind, group := e.machineGroup()
				return kind == "AWSMachinePool" && value.Get(group, "awsLaunchTemplate", "ami", "id") != nil
			}),
		inert(spec("template.spec.version"), "EKS picks a group's image by the minor version alone").onlyIf(changesOnlyEKSPatch),
		rolls(spec("template.spec.version")).because("EKS replaces the machines once for each minor version").
			onlyIf(func(e *edit, d value.Difference) bool { return isManagedGroup(e) && minorsAbove(d.To, d.From) > 1 }),
		inert(spec("template.spec.bootstrap"), "a managed group uses bootstrap data only with a launch template").
			onlyIf(func(e *edit, d value.Difference) bool { return isManagedGroup(e) && !hasLaunchTemplate(e, d) }),
	}
}

// poolConfigRows are the rows of a MachinePool's bootstrap config.
func poolConfigRows() []row {
	return []row{
		rolls(wholeSpec()).onlyIf(func(e *edit, d value.Difference) bool { return isManagedGroup(e) && hasLaunchTemplate(e, d) }),
		inert(wholeSpec(), "edited in place, which reaches no running machine; give the config a new name to replace them"),
	}
}

func isManagedGroup(e *edit) bool {
	kind, _ := e.machineGroup()
	return kind == "AWSManagedMachinePool"
}

func hasLaunchTemplate(e *edit, _ value.Difference) bool {
	_, group := e.machineGroup()
	return group["awsLaunchTemplate"] != nil
}

func skipsRefresh(e *edit, _ value.Difference) bool {
	_, group := e.machineGroup()
	return value.As[bool](group, "refreshPreferences", "disable")
}

func volumesRow() row {
	return inert(paths("spec.awsLaunchTemplate", "rootVolume nonRootVolumes"),
		"the provider does not compare volumes, so it takes effect only with another change to the launch template")
}

func changesOnlyEKSPatch(e *edit, d value.Difference) bool {
	plane := e.comparison.after.controlPlanes[e.after.cluster]
	_, group := e.machineGroup()
	from, to := parseVersion(d.From), parseVersion(d.To)
	if plane == nil || plane.Kind != "AWSManagedControlPlane" || from == nil || to == nil || minorsAbove(d.To, d.From) != 0 {
		return false
	}
	// A search for an image of the user's own takes the whole version.
	for _, lookup := range [...]string{"imageLookupFormat", "imageLookupOrg", "imageLookupBaseOS"} {
		if value.Get(group, "awsLaunchTemplate", lookup) != nil || value.Get(plane.decode(), "spec", lookup) != nil {
			return false
		}
	}
	return true
}

// inheritsTag holds for a pool whose launch template takes over a tag of its cluster.
func inheritsTag(pool *edit, d value.Difference) bool {
	_, group := pool.machineGroup()
	return group["awsLaunchTemplate"] != nil && value.Get(group, d.Path[1:]...) == nil && !skipsRefresh(pool, d)
}
