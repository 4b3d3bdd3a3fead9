"""Accounts, and the links that sign them in."""

import secrets
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac

from rulebook.schema import NAME_LENGTH


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Person(AbstractBaseUser):
    """An account. It has a username and a password only if its owner has added them."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    username = models.CharField(max_length=NAME_LENGTH, unique=True, null=True, blank=True)
    # Replacing it signs every device out. Adding a first password must not.
    sign_in_salt = models.CharField(max_length=32, default=new_token)
    created = models.DateTimeField(default=timezone.now)

    USERNAME_FIELD = "username"
    objects = BaseUserManager()

    def __str__(self) -> str:
        return self.name

    def get_session_auth_hash(self) -> str:
        return salted_hmac("campaigns.Person", self.sign_in_salt, algorithm="sha256").hexdigest()


class SignInLink(models.Model):
    digest = models.CharField(max_length=64, primary_key=True)
    person = models.ForeignKey(Person, models.CASCADE, related_name="sign_in_links")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.person)
