package activity

import "github.com/tabiya/tabiya/wasm/internal/task"

// A Service is state that belongs to a board and outlasts its activities, such as a
// deck of cards. It lasts until the board gets another storage key.
type Service interface {
	// Settle follows every action, whatever the activity.
	Settle(*task.Set)
}

// Services is those that a board has started.
type Services []Service

// ServiceOf is the board's service of type S, which start makes when it is first asked for.
func ServiceOf[S Service](env *Env, start func(*Env) S) S {
	for _, service := range env.Services {
		if found, is := service.(S); is {
			return found
		}
	}
	service := start(env)
	env.Services = append(env.Services, service)
	return service
}

// Settle settles each, and any that one of them starts.
func (s *Services) Settle(tasks *task.Set) {
	for i := 0; i < len(*s); i++ { //nolint:intrange // The slice may grow.
		(*s)[i].Settle(tasks)
	}
}
