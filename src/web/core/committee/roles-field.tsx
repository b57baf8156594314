import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { RoleRow } from '../../../shared/core/committee/contract.ts';
import type { Role } from '../../../shared/platform/permissions.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { FieldGroup } from '../../platform/ui/field-frame.tsx';
import { Choice } from '../../platform/ui/fields.tsx';

export function useRoles(): RoleRow[] {
  return useApi('GET /api/admin/roles').data?.items ?? [];
}

export function namesOf(held: Role[], all: RoleRow[]): string {
  return all.flatMap(({ role, name }) => (held.includes(role) ? [name] : [])).join(', ');
}

export function hasAllRights(held: Role[], all: RoleRow[]): boolean {
  return all.some(({ role, permissions }) => held.includes(role) && permissions.includes('roles.manage'));
}

/** The `roles` of the form that it stands in. */
export function RolesField(): ReactNode {
  const all = useRoles();
  const { value: held, onChange } = useController<{ roles: Role[] }, 'roles'>({ name: 'roles' }).field;

  // Admin and the other roles untick each other, so that nobody gets all rights by a tick that was overlooked.
  function toggle(role: Role): void {
    if (held.includes(role)) onChange(held.filter((other) => other !== role));
    else onChange(hasAllRights([...held, role], all) ? [role] : [...held, role]);
  }

  return (
    <FieldGroup name="roles" label={t('admins.roles')}>
      {({ id }) =>
        all.map(({ role, name, description }, index) => (
          <Choice
            key={role}
            id={index === 0 ? id : undefined}
            checked={held.includes(role)}
            onChange={() => toggle(role)}
            label={
              <span>
                {name} <span className="block text-soft">{description}</span>
              </span>
            }
          />
        ))
      }
    </FieldGroup>
  );
}
