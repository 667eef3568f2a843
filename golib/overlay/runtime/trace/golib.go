package trace

// Annotations are dropped while no trace runs, and none can start.

//gosharp:replace
func userTaskCreate(id, parentID uint64, taskType string) {}

//gosharp:replace
func userTaskEnd(id uint64) {}

//gosharp:replace
func userRegion(id, mode uint64, regionType string) {}

//gosharp:replace
func userLog(id uint64, category, message string) {}
